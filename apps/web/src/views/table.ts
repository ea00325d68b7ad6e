// The table, filled length by length, with the worked step of the cell that is pointed at.
import { html, note, redraw } from "../dom";
import type { Cell, Step } from "../protocol";
import { absence, openings, picker, scrolling, type View } from "../view";
import { Grid } from "./grid";
import { printedTable } from "./print";
import { stepper } from "./stepper";

const phoneWidth = 600;

function cellsRead({ choices }: Step): Cell[] {
  return choices
    .flatMap((choice) => [choice, ...choice.replies])
    .flatMap(({ cell }) => (cell ? [cell] : []));
}

export const tableView: View = async ({ state, ask, remember, restart, wrong }) => {
  const reply = await ask({ kind: "table" });
  if ("refusal" in reply) return [absence(reply)];
  const count = reply.answer.items.length;
  if (count === 0) return [...openings(reply.answer), note("With no items, the table is empty.")];

  const worked = html("div", { id: "step", "aria-live": "polite" });
  const paper = html("div", { class: "paper" });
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
  const mine = wrong && grid.at(wrong.cell);
  mine?.classList.add("wrong");
  // The user's cells may be seen from the other seat, and then the two numbers do not compare.
  const compares = mine?.textContent === wrong?.expected;
  if (compares) mine?.prepend(html("s", {}, wrong?.actual), " ");
  let filled = Math.min(Number(state["up-to-length"] || count), count);
  const controls = stepper("Filled up to length", count, filled, (length) => {
    if (length !== filled) remember({ "up-to-length": length < count ? String(length) : "" });
    filled = length;
    paper.classList.toggle("unfinished", length < count);
    grid.fill(length);
    grid.reveal([0, length - 1]);
    caption.textContent = `Filled up to length ${length} of ${count}.`;
    const start: Cell = wrong && length === count ? wrong.cell : [0, length - 1];
    void workOut(length > 0 ? start : undefined);
  });
  const box = scrolling("The table", grid.element);
  new ResizeObserver(() => {
    // A phone shows so few columns that a table must start at its first.
    const cell = wrong?.cell ?? (box.clientWidth > phoneWidth ? wanted : undefined);
    if (cell) grid.reveal(cell);
  }).observe(box);
  window.onbeforeprint = () => redraw(paper, ...printedTable(reply.answer, filled));
  return [
    picker("cells", { score: "Scores", margin: "Margins" }, state.cells, (cells) =>
      restart({ cells }),
    ),
    wrong &&
      html(
        "p",
        { class: "point" },
        wrong.words,
        !compares &&
          " This table has the view of the player to move, so its numbers differ from yours.",
      ),
    ...openings(reply.answer),
    note(
      `${reply.answer.caption} Brackets mark the best line. `,
      html(
        "span",
        { class: "on-screen" },
        "Point at a cell to outline the cells that it reads. Click it to keep it, and move with the arrow keys.",
      ),
    ),
    controls,
    caption,
    paper,
    html("div", { class: "worksheet" }, box, worked),
    html("p", {}, reply.answer.words),
  ];
};
