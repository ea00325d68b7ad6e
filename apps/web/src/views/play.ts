// A match against the solver. The page keeps only the person's moves, and the engine replays them.
import { drawBoard } from "../board/board";
import { button, html, note, redraw, type Child } from "../dom";
import type { Board, Choice, Match, Player, Review } from "../protocol";
import { absence, type View } from "../view";

function namesFor(person: Player): Record<Player, string> {
  return { first: "Opponent", second: "Opponent", [person]: "You" };
}

function news({ board, review }: Match, person: Player): string {
  const latest = board.turns.slice(board.turns.at(-1)?.player === person ? -1 : -2);
  const moves = latest.map(({ player, words }) =>
    player === person ? `You take ${words}.` : `Opponent takes ${words}.`,
  );
  const prompt = board.ring && board.turns.length === 0 ? "Take any slice." : "Take an end.";
  return [...moves, review ? `You ${review.outcome}.` : prompt].join(" ");
}

function reviewOf({ headline, losses }: Review, { turns }: Board, person: Player): HTMLElement {
  const moves = turns.map(({ player, words }, k) => {
    const lost = losses.find(({ turn }) => turn === k);
    return html(
      "li",
      { class: lost ? "losing" : false },
      `${namesFor(person)[player]}: ${words}`,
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
  );
}

export const playView: View = async ({ state, ask, remember }) => {
  let person = state.as;
  let moves: string[] = [];
  let hinted = false;
  let waiting = false;
  const stage = html("div");
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const actions = html("div");

  /** Clicks on a board that is about to be replaced are ignored. */
  function change(act: () => void): () => void {
    return () => {
      if (waiting) return;
      act();
      void update();
    };
  }

  const take = ({ move }: Choice): (() => void) => change(() => moves.push(move));

  function choiceButton(choice: Choice): HTMLElement {
    const hint = `you ${choice.outcome}${choice.best ? " ★ best" : ""}`;
    return button(
      { id: `take-${choice.move}`, class: "choice" },
      take(choice),
      `Take ${choice.words}`,
      hinted && html("small", {}, ` ${hint}`),
    );
  }

  function seatButton(): HTMLElement {
    const other = person === "first" ? "second" : "first";
    const swap = change(() => {
      person = other;
      moves = [];
      remember({ as: person });
    });
    return button({ id: "seat" }, swap, `Play as ${other}`);
  }

  function actionsFor({ board, choices, review }: Match): Child[] {
    const disabled = moves.length === 0;
    const hints = { id: "hints", "aria-pressed": String(hinted), disabled: review !== null };
    return [
      html("div", { class: "controls" }, ...choices.map(choiceButton)),
      html(
        "div",
        { class: "controls" },
        button(
          hints,
          change(() => (hinted = !hinted)),
          "Hints",
        ),
        button(
          { id: "undo", disabled },
          change(() => moves.pop()),
          "Undo",
        ),
        button(
          { id: "restart", disabled },
          change(() => (moves = [])),
          "Restart",
        ),
        seatButton(),
      ),
      hinted && !review && note("A hint is how the game ends if you play your best from there on."),
      review && reviewOf(review, board, person),
    ];
  }

  async function update(): Promise<void> {
    waiting = true;
    const reply = await ask({ kind: "match", as: person, moves });
    waiting = false;
    if ("refusal" in reply) {
      redraw(stage, absence(reply));
      redraw(caption);
      return redraw(actions, html("div", { class: "controls" }, seatButton()));
    }
    const { board, choices } = reply.answer;
    const takes = new Map(choices.map((choice) => [choice.index, take(choice)]));
    redraw(stage, drawBoard(board, namesFor(person), takes));
    redraw(caption, news(reply.answer, person));
    redraw(actions, ...actionsFor(reply.answer));
  }

  await update();
  return [stage, caption, actions];
};
