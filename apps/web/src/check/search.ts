// The worker's side of a check: the engine's search, with the user's code run beside it.
import type { Binding } from "built/engine.js";
import { runJavaScript } from "./javascript";
import type { Finding, RunRequest, News, RunResult, Runner, Search } from "./protocol";

/** python.js defines it, if the worker was made with that. */
declare const loadPython: () => Promise<Runner>;

const mostPrinted = 100_000;
const printsSentAtOnce = 20;

let python: Promise<Runner> | undefined;

function send(news: News): void {
  postMessage(news);
}

function timed(runner: Runner, request: RunRequest, seconds: number): RunResult {
  let [head, tail, sent, answers] = ["", "", 0, ""];
  const print = (text: string): void => {
    // The first prints go at once, since a run that is stopped can send nothing more.
    if (sent++ < printsSentAtOnce) send({ printed: text.slice(0, 1000) });
    if (head.length < mostPrinted) head += text.slice(0, mostPrinted);
    else tail = (tail + text).slice(-2000);
  };
  send({ starting: { seconds } });
  const start = performance.now();
  const outcome = runner(request, print, (answered) => {
    answers += answered;
    send({ answered });
  });
  const run = {
    ...outcome,
    answers,
    prints: head + tail,
    seconds: (performance.now() - start) / 1000,
    stopped: false,
  };
  send({ finished: run });
  return run;
}

export async function search(engine: Binding, asked: Search): Promise<unknown> {
  const runner = asked.language === "python" ? await (python ??= loadPython()) : runJavaScript;
  const reply = engine.stress(
    asked,
    (mode, program, functions, games, seconds) =>
      asked.runs.shift() ?? timed(runner, { mode, program, functions, games }, seconds),
    (state) => asked.runs.length === 0 && send({ state }),
    (found) => asked.runs.length === 0 && send({ found: JSON.parse(found) as Finding }),
  );
  return JSON.parse(reply);
}
