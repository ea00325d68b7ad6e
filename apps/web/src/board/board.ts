// The items, who has taken which, and the running scores. First's moves are numbered in filled
// circles and second's in hollow squares, so that they differ by more than colour.
import { html, note } from "../dom";
import type { Board, Player } from "../protocol";
import { bars } from "./bars";
import type { Piece } from "./piece";
import { pizza } from "./pizza";

/** `takes` holds what a click does, by the index of the item. */
export function drawBoard(
  { items, ring, turns, ends }: Board,
  names: Record<Player, string>,
  takes = new Map<number, () => void>(),
): HTMLElement {
  const [left, right] = ends[turns.length] ?? [];
  const pieces = items.map((item, index): Piece => {
    const take = takes.get(index);
    const move = turns.findIndex((turn) => turn.index === index) + 1;
    const player = turns[move - 1]?.player;
    if (player) return { item, end: "", taken: { player, move, last: move === turns.length } };
    return {
      item,
      end: [index === left && "L", index === right && "R"].filter(Boolean).join(" "),
      take,
    };
  });
  const spoken = pieces.map(({ item, end, taken }) =>
    taken ? `${item} taken by ${names[taken.player]}` : `${end} ${item}`.trim(),
  );
  const score = (player: Player): HTMLElement =>
    html(
      "span",
      { class: player },
      html("span", { class: "badge" }),
      `${names[player]} `,
      html("b", {}, turns.at(-1)?.[player] ?? "0"),
    );
  const round = ring
    ? pizza(
        pieces,
        ends
          .slice(0, turns.length + 1)
          .filter(Boolean)
          .at(-1),
      )
    : undefined;
  return html(
    "div",
    { class: "board" },
    html("div", { role: "img", "aria-label": spoken.join(", ") }, round ?? bars(pieces)),
    ring && !round && note("This is a ring: the last item is next to the first."),
    html("p", { class: "scores" }, score("first"), " ", score("second")),
  );
}
