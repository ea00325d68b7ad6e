// The table on paper, which cannot scroll: bands of columns, in a size that fits the page.
import { html } from "../dom";
import type { Table } from "../protocol";

const mostCharactersAcross = 100;

/** Shows the cells of up to `length` items. */
export function printedTable({ items, table, best }: Table, length: number): HTMLElement[] {
  const width =
    3 + [items, ...table].reduce((most, row) => Math.max(most, ...row.map((one) => one.length)), 0);
  const across = Math.min(items.length, Math.floor(mostCharactersAcross / width) - 2);
  const heading = (k: number): HTMLElement => html("th", {}, html("small", {}, `${k} `), items[k]);
  const cell = (i: number, j: number): HTMLElement =>
    j - i < length
      ? html(
          "td",
          { class: length === items.length && best.some(([a, b]) => a === i && b === j) && "best" },
          table[i]?.[j - i],
        )
      : html("td", { class: "blank" });

  return Array.from({ length: Math.ceil(items.length / across) }, (_, band) => {
    const columns = [...items.keys()].slice(band * across, (band + 1) * across);
    const rows = [...items.keys()].slice(0, (band + 1) * across);
    return html(
      "table",
      { style: `--width: ${width}; --characters: ${(across + 2) * width}` },
      html("thead", {}, html("tr", {}, html("th"), ...columns.map(heading))),
      html(
        "tbody",
        {},
        ...rows.map((i) => html("tr", {}, heading(i), ...columns.map((j) => cell(i, j)))),
      ),
    );
  });
}
