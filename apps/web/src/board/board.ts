// The items, who has taken which, and the running scores. First's moves are numbered in filled
// circles and second's in hollow squares, so that they differ by more than colour.
import { html } from "../dom";
import type { Board, Player } from "../protocol";
import { bars } from "./bars";
import type { Piece } from "./piece";
import { pizza } from "./pizza";

/** `takes` holds what a click does, by the index of the item. */
export function drawBoard(
  { items, ring, turns }: Board,
  names: Record<Player, string>,
  takes = new Map<number, () => void>(),
): HTMLElement {
  const pieces = items.map((item, index): Piece => {
    const take = takes.get(index);
    const move = turns.findIndex((turn) => turn.index === index) + 1;
    const player = turns[move - 1]?.player;
    if (player) return { item, taken: { player, move, last: move === turns.length } };
    return take ? { item, take } : { item };
  });
  const spoken = pieces.map(({ item, taken }) =>
    taken ? `${item} taken by ${names[taken.player]}` : item,
  );
  const score = (player: Player): HTMLElement =>
    html(
      "span",
      { class: player },
      html("span", { class: "badge" }),
      `${names[player]} `,
      html("b", {}, turns.at(-1)?.[player] ?? "0"),
    );
  return html(
    "div",
    { class: "board" },
    html("div", { role: "img", "aria-label": spoken.join(", ") }, (ring ? pizza : bars)(pieces)),
    html("p", { class: "scores" }, score("first"), " ", score("second")),
  );
}
