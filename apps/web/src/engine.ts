// The page's side of the worker: a queue of questions, which a change of input drops.
import type { Answers, Game, Message, Query, Reply } from "./protocol";

/** The bundled worker.ts. A page opened from disk can start a worker only from a blob. */
declare const WORKER_SOURCE: string;
export const workerSource = WORKER_SOURCE;

/** How long a dropped question may run on. Most end sooner than a new worker would start. */
const graceMilliseconds = 100;

interface Job {
  question: Game & Query;
  settle: (reply: Reply<unknown>) => void;
  report?: ((fraction: number) => void) | undefined;
}

export class Engine {
  private readonly url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  private worker: Worker | undefined;
  private running: Job | "dropped" | undefined;
  private waiting: Job[] = [];
  private deadline: number | undefined;

  ask<Q extends Query>(
    game: Game,
    query: Q,
    report?: (fraction: number) => void,
  ): Promise<Reply<Answers[Q["kind"]]>> {
    return new Promise((resolve) => {
      const settle = resolve as Job["settle"];
      this.waiting.push({ question: { ...game, ...query }, settle, report });
      this.next();
    });
  }

  /** The promises of all the questions so far will never settle. */
  drop(): void {
    this.waiting = [];
    if (typeof this.running !== "object") return;
    this.running = "dropped";
    this.deadline = window.setTimeout(() => {
      this.stop();
      this.finish();
    }, graceMilliseconds);
  }

  private start(): Worker {
    const worker = new Worker(this.url);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      const job = typeof this.running === "object" ? this.running : undefined;
      if ("progress" in data) return job?.report?.(data.progress);
      job?.settle(data);
      this.finish();
    };
    worker.onerror = () => this.fail();
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private fail(): void {
    this.stop();
    if (typeof this.running === "object") {
      this.running.settle({
        refusal:
          "the solver could not start: this browser, or one of its settings, does not allow web workers",
      });
    }
    this.finish();
  }

  private finish(): void {
    clearTimeout(this.deadline);
    this.running = undefined;
    this.next();
  }

  private next(): void {
    if (this.running) return;
    const job = (this.running = this.waiting.shift());
    try {
      if (job) (this.worker ??= this.start()).postMessage(job.question);
    } catch {
      this.fail();
    }
  }
}
