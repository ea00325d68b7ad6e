// What the page asks the engine, and what comes back. src/report/page.cpp is the other side.

/** An item or a score, in decimal. As a number it would be rounded past 2^53. */
export type Exact = string;
export type Player = "first" | "second";
export type Cell = [i: number, j: number];

/** The text of the items and the rules, all spelled as in a link. */
export type Game = Record<"items" | "layout" | "first" | "second" | "tie" | "ring", string>;

export interface Result {
  headline: string;
  line: string;
  notes: string[];
}

/** A move that was made, with the scores after it. */
export interface Turn extends Record<Player, Exact> {
  player: Player;
  index: number;
  words: string;
}

export interface Board {
  items: Exact[];
  ring: boolean;
  turns: Turn[];
}

export interface Choice {
  move: string;
  index: number;
  words: string;
  outcome: string;
  best: boolean;
}

export interface Review {
  outcome: string;
  headline: string;
  losses: { turn: number; loss: Exact; advice: string }[];
}

export interface Match {
  board: Board;
  choices: Choice[];
  review: Review | null;
}

/** The row that a view explains: on a ring, the one that is left by the opening. */
export interface Explanation {
  items: Exact[];
  caption: string;
  words: string;
  ring: { items: Exact[]; words: string; rest: string } | null;
  openings?: Exact[];
  opening?: number;
}

export interface Table extends Explanation {
  /** table[i][k] is M[i][i+k]. */
  table: Exact[][];
  best: Cell[];
}

export interface Step {
  choices: { replies: { cell: Cell | null }[] }[];
  sentences: string[];
}

export interface TreeNode extends Record<Player, Exact> {
  player?: Player;
  move?: string;
  item?: Exact;
  left: Exact[];
  winner: Player | "draw";
  best: boolean;
  children: TreeNode[];
}

export interface Tree extends Explanation {
  tree: TreeNode;
}

export interface Fusions extends Explanation {
  fusions: { row: Exact[]; peak: number }[];
  sums: string[];
  residue: Exact[];
}

export type Query =
  | { kind: "result" | "line" | "table" | "tree" | "fusion" }
  | { kind: "steps"; i: number; j: number }
  | { kind: "match"; as: string; moves: string[] };

export interface Answers {
  result: Result;
  line: Board;
  match: Match;
  table: Table;
  steps: Step;
  tree: Tree;
  fusion: Fusions;
}

export interface Refusal {
  refusal: string;
  /** In the text of the items. Both count from 1, and a column is a code point. */
  place?: { line: number; column: number };
}

export type Reply<Answer> = { answer: Answer } | Refusal;
export type Message = Reply<unknown> | { progress: number };
