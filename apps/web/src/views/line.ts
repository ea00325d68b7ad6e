// Stepping through the best line.
import { drawBoard } from "../board/board";
import { html, redraw } from "../dom";
import { absence, type View } from "../view";
import { stepper } from "./stepper";

const names = { first: "First", second: "Second" };

export const lineView: View = async ({ ask }) => {
  const reply = await ask({ kind: "line" });
  if ("refusal" in reply) return [absence(reply)];
  const { turns } = reply.answer;
  const stage = html("div");
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const controls = stepper("Moves made", turns.length, turns.length, (made) => {
    redraw(stage, drawBoard({ ...reply.answer, turns: turns.slice(0, made) }, names));
    const turn = turns[made - 1];
    caption.textContent = turn
      ? `Move ${made} of ${turns.length}: ${turn.player} takes ${turn.words}.`
      : "No move has been made.";
  });
  return [stage, caption, controls];
};
