// The table, filled length by length, with the worked step of the cell that is pointed at.
import { html, note, redraw } from "../dom";
import type { Cell, Step } from "../protocol";
import { absence, openings, scrolling, type View } from "../view";
import { Grid } from "./grid";
import { stepper } from "./stepper";

function cellsRead({ choices }: Step): Cell[] {
  return choices.flatMap(({ replies }) => replies.flatMap(({ cell }) => (cell ? [cell] : [])));
}

export const tableView: View = async ({ state, ask, remember }) => {
  const reply = await ask({ kind: "table" });
  if ("refusal" in reply) return [absence(reply)];
  const count = reply.answer.items.length;
  if (count === 0) return [...openings(reply.answer), note("With no items, the table is empty.")];

  const worked = html("div", { id: "step", "aria-live": "polite" });
  const caption = html("p", { class: "caption" });
  let wanted: Cell | undefined;

  async function workOut(cell: Cell | undefined): Promise<void> {
    wanted = cell;
    const step = cell && (await ask({ kind: "steps", i: cell[0], j: cell[1] }));
    if (wanted !== cell) return;
    const answer = step && "answer" in step ? step.answer : undefined;
    grid.light(cell, answer ? cellsRead(answer) : []);
    const [heading, ...sentences] = answer?.sentences ?? [];
    redraw(
      worked,
      heading && html("h2", {}, heading),
      ...sentences.map((words) => html("p", {}, words)),
    );
  }

  const grid = new Grid(reply.answer, (cell) => void workOut(cell));
  let filled = Math.min(Number(state["up-to-length"] || count), count);
  const controls = stepper("Filled up to length", count, filled, (length) => {
    if (length !== filled) remember({ "up-to-length": length < count ? String(length) : "" });
    filled = length;
    grid.fill(length);
    caption.textContent = `Filled up to length ${length} of ${count}.`;
    void workOut(length > 0 ? [0, length - 1] : undefined);
  });
  return [
    ...openings(reply.answer),
    note(
      `${reply.answer.caption} Brackets mark the best line. `,
      "Point at a cell, or move with the arrow keys, to outline the cells that it reads.",
    ),
    controls,
    caption,
    html("div", { class: "worksheet" }, scrolling("The table", grid.element), worked),
  ];
};
