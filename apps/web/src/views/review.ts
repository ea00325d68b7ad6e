// What each move of a line cost.
import { html } from "../dom";
import type { Board, Player, Review } from "../protocol";

export function drawReview(
  { headline, losses, continuation }: Review,
  { turns }: Board,
  names: Record<Player, string>,
): HTMLElement {
  const moves = turns.map(({ player, words }, k) => {
    const lost = losses.find(({ turn }) => turn === k);
    return html(
      "li",
      { class: lost ? "losing" : false },
      `${names[player]}: ${words}`,
      lost && html("b", {}, ` loses ${lost.loss}. `),
      lost?.advice,
    );
  });
  return html(
    "div",
    { id: "review" },
    html("h2", {}, "Review"),
    html("p", {}, headline),
    html("ol", {}, ...moves),
    continuation && html("p", {}, `Best play completes the line with ${continuation}.`),
  );
}
