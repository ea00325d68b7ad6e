// What a tab is given, and what the views of `explain` share.
import { html, note, sentence, type Child } from "./dom";
import type { State } from "./link";
import type { Answers, Query, Refusal, Reply, Explanation } from "./protocol";

export interface Context {
  state: Readonly<State>;
  ask: <Q extends Query>(query: Q) => Promise<Reply<Answers[Q["kind"]]>>;
  /** Puts a view's own setting in the link. */
  remember: (change: Partial<State>) => void;
}

export type View = (context: Context) => Promise<Child[]>;

export function absence({ refusal }: Refusal): HTMLElement {
  return html("p", { class: "absent" }, sentence(refusal));
}

export function scrolling(label: string, content: Child): HTMLElement {
  return html("div", { class: "scroll", role: "group", "aria-label": label }, content);
}

/** On a ring: the score after each opening, and that the view is about the row that is left. */
export function openings({ ring, openings = [], opening }: Explanation): Child[] {
  if (!ring) return [];
  const row = (name: string, values: string[]): HTMLElement =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...values.map((value, k) => html("td", { class: k === opening && "best" }, value)),
    );
  const table = html(
    "table",
    { class: "openings" },
    row("Opening", [...ring.items.keys()].map(String)),
    row("Item", ring.items),
    row("First's score", openings),
  );
  return [scrolling("Openings", table), note(ring.words), html("h2", {}, ring.rest)];
}
