// The game that a wrong program plays, beside the best one.
import { drawBoard } from "../board/board";
import { html, note, redraw } from "../dom";
import type { Board } from "../protocol";
import { stepper } from "../views/stepper";
import type { Games } from "./protocol";

const names = { first: "First", second: "Second" };

let latest: { key: string; element: HTMLElement } | undefined;

function side(title: string, board: Board, made: number): HTMLElement {
  const turn = board.turns[made - 1];
  return html(
    "div",
    {},
    html("h3", {}, title),
    drawBoard({ ...board, turns: board.turns.slice(0, made) }, names),
    html(
      "p",
      { class: "caption" },
      turn
        ? `Move ${made}: ${turn.player} takes ${board.items[turn.index] ?? ""}.`
        : "No move has been made.",
    ),
  );
}

/** A finding is drawn again when its fix arrives, and the learner keeps their place. */
export function drawGames(games: Games): HTMLElement {
  const key = JSON.stringify(games);
  if (latest?.key === key) return latest.element;
  const { own, best, shared, isSure } = games;
  const stage = html("div", { class: "sides" });
  const controls = stepper("Moves made", own.turns.length, shared + 1, (made) =>
    redraw(
      stage,
      side(isSure ? "Your program’s game" : "A game with your program’s result", own, made),
      side("The best game", best, made),
    ),
  );
  const element = html(
    "div",
    { id: "games" },
    note(`The two games part at move ${shared + 1}.`),
    stage,
    controls,
  );
  latest = { key, element };
  return element;
}
