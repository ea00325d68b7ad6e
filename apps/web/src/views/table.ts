// The table, filled length by length, with the worked step of the cell that is pointed at.
import { html, note, redraw } from "../dom";
import type { Cell, Step } from "../protocol";
import { absence, openings, picker, scrolling, type View } from "../view";
import { Grid } from "./grid";
import { printedTable } from "./print";
import { stepper } from "./stepper";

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
  /** The steps follow the row of the last cell that was clicked, and Run starts at that cell. */
  let row = 0;
  let clickedLength: number | undefined;
  grid.element.addEventListener("focusin", () => {
    if (wanted) [row, clickedLength] = [wanted[0], wanted[1] - wanted[0] + 1];
  });
  const mine = wrong && grid.at(wrong.cell);
  mine?.classList.add("wrong");
  // The user's cells may be seen from the other seat, and then the two numbers do not compare.
  const compares = mine?.textContent === wrong?.expected;
  if (compares) mine?.prepend(html("s", {}, wrong?.actual), " ");
  let filled = Math.min(Number(state["up-to-length"] || count), count);
  const controls = stepper(
    "Filled up to length",
    count,
    filled,
    (length) => {
      if (length !== filled) remember({ "up-to-length": length < count ? String(length) : "" });
      filled = length;
      paper.classList.toggle("unfinished", length < count);
      grid.fill(length);
      caption.textContent = `Filled up to length ${length} of ${count}.`;
      const i = Math.min(row, count - length);
      const start: Cell = wrong && length === count ? wrong.cell : [i, i + length - 1];
      clickedLength = undefined;
      grid.reveal(start);
      void workOut(length > 0 ? start : undefined);
    },
    () => (clickedLength === count ? undefined : clickedLength),
  );
  const box = scrolling("The table", grid.element);
  new ResizeObserver(() => wanted && grid.reveal(wanted)).observe(box);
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
    html("p", { class: "task" }, reply.answer.task),
    ...openings(reply.answer),
    note(
      `${reply.answer.caption} `,
      html("span", { class: "brackets" }, "Brackets mark the best line. "),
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
