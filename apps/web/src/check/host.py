"""Calls the command line's driver again and again in one interpreter, as if each were a process."""

import importlib
import sys

# The C version of functools.cache recurses through the browser's stack, which is too small.
sys.modules["_functools"] = None  # type: ignore[assignment]
importlib.reload(importlib.import_module("functools"))
driver = importlib.import_module("twoends_driver")
for name in [*driver.SUPPLIED, "inspect"]:  # Or the first run would be timed with them.
    importlib.import_module(name)

# This is ample for the longest input, and ends an endless recursion within the time limit.
set_limit = sys.setrecursionlimit
setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit, 8000)))


def end_error() -> int:
    """Returns the line of the last error, or 0, and frees its traceback from the deepest frame up.

    Python's own order recurses, and would overflow the browser's stack too.
    """
    error = vars(sys).pop("last_value", None)
    line = getattr(error, "lineno", 0) or 0
    links = [error and error.__traceback__]
    while link := links[-1]:
        line = link.tb_lineno if link.tb_frame.f_code.co_filename == "solution.py" else line
        links.append(link.tb_next)
        link.tb_next = None
    while links:
        links.pop()
    return line


def run(mode: str, functions: str) -> str:
    """The exit status, and the line at which it failed."""
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    importlib.import_module("linecache").clearcache()
    try:
        status = driver.main(mode, "solution.py", *functions.split())
        return f"{status} {end_error()}"
    except SystemExit as ending:
        return "1 0" if ending.code else "0 0"
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
