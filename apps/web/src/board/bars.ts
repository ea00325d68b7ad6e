// A row as bars, which stand on a zero line or hang from it.
import { html } from "../dom";
import { classOf, measure, type Piece } from "./piece";

export function bars(pieces: Piece[]): HTMLElement {
  const { sizes, least, most } = measure(pieces);
  const percent = (size: number): string => `${(100 * size) / (most - least || 1)}%`;
  const widest = Math.max(...pieces.map(({ item }) => item.length));
  const columns = pieces.map((piece, k) => {
    const size = sizes[k] ?? 0;
    const place = `height: ${percent(Math.abs(size))}; bottom: ${percent(Math.min(size, 0) - least)}`;
    const column = html(
      "div",
      { class: classOf(piece) },
      html("small", { class: "index" }, `${k} `, html("b", { class: "end" }, piece.end)),
      html("div", { class: "plot" }, html("div", { class: "shape", style: place })),
      html("span", { class: "item" }, piece.item),
      html("span", { class: "badge" }, piece.taken && String(piece.taken.move)),
    );
    column.onclick = piece.take ?? null;
    return column;
  });
  return html(
    "div",
    {
      class: "bars",
      style: `--digits: ${widest}; --count: ${pieces.length}; --zero: ${percent(-least)}`,
    },
    ...columns,
  );
}
