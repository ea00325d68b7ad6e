// The page's side of a check. It times each run of the user's code, and kills the worker if need be.
import { workerSource } from "../engine";
import type { Finding, Language, News, RunResult, Search, Submission, Verdict } from "./protocol";

/** python.js sets it. */
declare const PYTHON_SOURCE: string | undefined;

const addresses: Partial<Record<Language, Promise<string>>> = {};

/** A page on disk can read the file beside it only as a script. */
function loadPythonSource(): Promise<string> {
  return new Promise((resolve, reject) => {
    const fail = (state: string): void =>
      reject(
        new Error(
          `Python needs the file python.js beside this page, and it is ${state}. JavaScript works without it`,
        ),
      );
    const script = document.createElement("script");
    script.nonce = document.scripts[0]?.nonce ?? "";
    script.src = "python.js";
    script.onload = () =>
      typeof PYTHON_SOURCE === "string" ? resolve(PYTHON_SOURCE) : fail("not whole: copy it again");
    script.onerror = () => fail("missing");
    document.body.append(script);
  });
}

function addressOf(language: Language): Promise<string> {
  return (addresses[language] ??= (
    language === "python" ? loadPythonSource() : Promise.resolve("")
  ).then(
    (before) => URL.createObjectURL(new Blob([before, workerSource], { type: "text/javascript" })),
    (error: unknown) => {
      delete addresses.python; // The file may be there next time.
      throw error;
    },
  ));
}

/** Whether the worker is fit for another search. */
function isSound(ending: Verdict | RunResult): boolean {
  return "answer" in ending || ("refusal" in ending && ending.kind === "unusable");
}

export class Checker {
  /** Python takes seconds to start, so a worker that ended well is kept. */
  private idle: Worker | undefined;
  private isBusy = false;
  private cancel: (() => void) | undefined;

  /** Starts Python ahead of a check. Any failure is told by the check itself. */
  async prepare(): Promise<void> {
    const address = await addressOf("python").catch(() => "");
    if (!address || this.idle || this.isBusy) return;
    this.idle = new Worker(address);
    this.idle.postMessage({ kind: "prepare" });
  }

  /** Resolves with nothing if it is stopped. */
  async check(
    submission: Submission,
    show: (news: string | Finding) => void,
  ): Promise<Verdict | undefined> {
    const search: Search = { ...submission, kind: "stress", runs: [] };
    const stopped = new Promise<undefined>((resolve) => (this.cancel = () => resolve(undefined)));
    this.isBusy = true;
    try {
      const address = await Promise.race([addressOf(search.language), stopped]);
      while (address) {
        let worker: Worker | undefined;
        if (search.language === "python") [worker, this.idle] = [this.idle, undefined];
        worker ??= new Worker(address);
        const ending = await Promise.race([watch(worker, search, show), stopped]);
        if (ending && isSound(ending) && search.language === "python") this.idle = worker;
        else worker.terminate();
        if (!ending || !("stopped" in ending)) return ending;
        search.runs.push(ending);
      }
      return undefined;
    } catch (error) {
      return { refusal: error instanceof Error ? error.message : String(error) };
    } finally {
      this.isBusy = false;
    }
  }

  stop(): void {
    this.cancel?.();
  }
}

/** Follows a search, and records its runs, until it ends or one of them is past its limit. */
function watch(
  worker: Worker,
  search: Search,
  show: (news: string | Finding) => void,
): Promise<Verdict | RunResult> {
  return new Promise((resolve) => {
    let deadline: number | undefined;
    let [seconds, prints, answers] = [0, "", ""];
    const expire = (): void =>
      resolve({ stopped: true, seconds, prints, answers, status: 0, line: 0 });
    worker.onerror = () => resolve({ refusal: "this browser could not run the code" });
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ("state" in data) return show(data.state);
      if ("found" in data) return show(data.found);
      if ("printed" in data) return void (prints += data.printed);
      clearTimeout(deadline);
      if ("finished" in data) return void search.runs.push(data.finished);
      if ("answered" in data) answers += data.answered;
      else if ("starting" in data) [seconds, prints, answers] = [data.starting.seconds, "", ""];
      else return resolve(data);
      deadline = window.setTimeout(expire, 1000 * seconds); // The limit is for each game.
    };
    worker.postMessage(search);
  });
}
