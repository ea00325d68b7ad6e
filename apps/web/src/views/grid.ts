// The table's cells. Together they are one stop for the Tab key, and the arrows move among them.
import { html } from "../dom";
import type { Cell, Table } from "../protocol";

const arrows: Record<string, Cell> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export class Grid {
  readonly element: HTMLElement;
  /** cells[i][k] shows M[i][i+k]. */
  private readonly cells: HTMLElement[][];
  private lit: HTMLElement[] = [];

  /** `point` hears of each cell that is focused, or hovered while none is. */
  constructor({ items, table, best }: Table, point: (cell: Cell) => void) {
    this.cells = table.map((row, i) =>
      row.map((score, k) => {
        const cell = html("td", { tabindex: -1, "data-cell": `${i},${i + k}` }, score);
        cell.onfocus = () => point([i, i + k]);
        cell.onmouseenter = () =>
          this.element.contains(document.activeElement) || point([i, i + k]);
        cell.onkeydown = (event) => this.move([i, i + k], event);
        return cell;
      }),
    );
    for (const cell of best) this.at(cell)?.classList.add("best");

    const heading = (scope: string, k: number): HTMLElement =>
      html("th", { scope }, html("small", {}, `${k} `), items[k]);
    const rows = this.cells.map((row, i) =>
      html("tr", {}, heading("row", i), i > 0 && html("td", { colspan: i }), ...row),
    );
    const top = html(
      "tr",
      {},
      html("th", {}, html("small", {}, "i \\ j")),
      ...items.map((_, j) => heading("col", j)),
    );
    this.element = html(
      "table",
      { class: "grid", role: "grid" },
      html("thead", {}, top),
      html("tbody", {}, ...rows),
    );
  }

  /** Shows only the cells of up to `length` items. */
  fill(length: number): void {
    for (const row of this.cells) {
      row.forEach((cell, k) => cell.classList.toggle("unfilled", k >= length));
    }
  }

  /** Scrolls the table's own box, and never the page, until the cell is clear of the headings. */
  reveal(cell: Cell): void {
    const [box, element] = [this.element.parentElement, this.at(cell)];
    const corner = this.element.querySelector("th");
    if (!box || !element || !corner) return;
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = element;
    const within = (now: number, least: number, most: number): number =>
      Math.min(Math.max(now, least), most);
    box.scrollLeft = within(
      box.scrollLeft,
      left + width - box.clientWidth,
      left - corner.offsetWidth,
    );
    box.scrollTop = within(
      box.scrollTop,
      top + height - box.clientHeight,
      top - corner.offsetHeight,
    );
  }

  light(current: Cell | undefined, read: Cell[]): void {
    for (const cell of this.lit) {
      cell.classList.remove("current", "read");
      cell.tabIndex = -1;
    }
    this.lit = read.flatMap((cell) => this.at(cell) ?? []);
    for (const cell of this.lit) cell.classList.add("read");
    const cell = current && this.at(current);
    if (!cell) return;
    cell.classList.add("current");
    cell.tabIndex = 0;
    this.lit.push(cell);
  }

  at([i, j]: Cell): HTMLElement | undefined {
    return this.cells[i]?.[j - i];
  }

  private move([i, j]: Cell, event: KeyboardEvent): void {
    if (event.key === "Escape") this.at([i, j])?.blur();
    const arrow = arrows[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const next: Cell = [i + arrow[0], j + arrow[1]];
    this.at(next)?.focus();
    this.reveal(next);
  }
}
