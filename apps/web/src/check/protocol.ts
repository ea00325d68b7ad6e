// What passes between the page and the worker that runs a user's code. engine/code_check.cpp
// makes the finding.
import type { State } from "../link";
import type { Cell, Exact, Reply } from "../protocol";

export type Language = "python" | "javascript";

export interface Submission {
  problem: string;
  language: Language;
  code: string;
}

export interface Execution {
  mode: "check" | "run" | "trace";
  program: string;
  functions: string;
  games: string;
}

export interface Outcome {
  status: number;
  answers: string;
  cells: string;
}

export interface Run extends Outcome {
  prints: string;
  seconds: number;
  stopped: boolean;
}

export type Runner = (execution: Execution, print: (text: string) => void) => Outcome;

export interface WrongCell {
  cell: Cell;
  actual: Exact;
  expected: Exact;
  words: string;
}

export interface Lesson {
  game: Partial<State>;
  wrong?: WrongCell;
}

export interface Finding {
  verdict: string;
  headline: string;
  summary: string;
  fields: { label: string; text: string }[];
  remarks: { sentence: string; points: string[] }[];
  lesson?: Lesson;
}

/** The search is deterministic, so it goes on in a new worker from the runs that it has made. */
export interface Search extends Submission {
  kind: "stress";
  runs: Run[];
}

export type News =
  | Reply<Finding>
  | { state: string }
  | { starting: { seconds: number } }
  | { printed: string }
  | { finished: Run };
