"""Calls the `class Solution` in solution.py on each list that standard input holds.

The arguments are the names that its method may have. With --check before them, it only looks for
the method, and prints this interpreter's path: a launcher in front of that would slow every run.
"""

import importlib
import os
import sys
import threading
import traceback
import types
from typing import Any, TextIO

# What the judges import for a solution, both whole and name by name.
SUPPLIED = "re string copy random operator math bisect heapq itertools functools collections typing"


def load() -> dict[str, Any]:
    modules = [*SUPPLIED.split(), "sys"]
    imports = [f"from {name} import *" for name in [*SUPPLIED.split(), "builtins"]]
    sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(sys.modules["solution"])
    scope["maxsize"] = sys.maxsize
    exec("\n".join(imports), scope)
    scope.update({name: importlib.import_module(name) for name in modules})
    with open("solution.py", "rb") as file:
        exec(compile(file.read(), "solution.py", "exec"), scope)
    return scope


def answer(arguments: list[str], out: TextIO) -> int:
    check = arguments[0] == "--check"
    names = arguments[check:]
    solution = load().get("Solution")
    found = [name for name in names if hasattr(solution, name)]
    if solution is None or not found:
        print("there is no class Solution with a method", " or ".join(names), file=sys.stderr)
        return 2
    if check:
        out.write(sys.executable)
        return 0
    for line in sys.stdin.readlines():
        items = [int(item) for item in line.strip("[]\n").split(",") if item]
        result = getattr(solution(), found[0])(items)
        print(str(result).lower() if isinstance(result, bool) else result, file=out)
    return 0


def work() -> None:
    """The solution's own prints go to standard error, so that they are not taken for the answer."""
    out = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        status = answer(sys.argv[1:], out)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != "solution.py":
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        status = 1
    out.flush()
    sys.stderr.flush()
    os._exit(status)


# The judges allow deep recursion.
sys.setrecursionlimit(100_000)
threading.stack_size(256 << 20)
threading.Thread(target=work).start()
