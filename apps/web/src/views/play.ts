// A match against the solver, or a line of the user's own. The page keeps only the moves so far, and
// the engine replays them. Whatever changes in size comes after the controls, so they never move.
import { drawBoard } from "../board/board";
import { button, html, note, once, redraw, sentence, type Child } from "../dom";
import type { State } from "../link";
import type { Choice, Match, Player } from "../protocol";
import { absence, picker, type View } from "../view";
import { drawReview } from "./review";

type Seat = State["as"];

const seats = { first: "Play as first", second: "Play as second", both: "Play both seats" };
const opposite = { first: "second", second: "first" } as const;

function namesFor(seat: Seat): Record<Player, string> {
  return seat === "both"
    ? { first: "First", second: "Second" }
    : { first: "Opponent", second: "Opponent", [seat]: "You" };
}

function news({ board, mover, review }: Match, seat: Seat): string {
  const names = namesFor(seat);
  const latest = board.turns.slice(
    seat === "both" || board.turns.at(-1)?.player === seat ? -1 : -2,
  );
  const moves = latest.map(
    ({ player, words }) => `${names[player]} ${player === seat ? "take" : "takes"} ${words}.`,
  );
  if (!mover) return [...moves, sentence(review?.outcome ?? "")].join(" ");
  const prompt = board.ring && board.turns.length === 0 ? "Take any slice." : "Take an end.";
  return [...moves, ...(seat === "both" ? [`${names[mover]} to move.`] : []), prompt].join(" ");
}

export const playView: View = async ({ state, ask, remember, restart }) => {
  const hasGreedySeat = (seat: Seat): boolean =>
    seat !== "both" && state[seat] === "greedy" && state[opposite[seat]] !== "greedy";
  let seat: Seat = state.as !== "both" && hasGreedySeat(state.as) ? opposite[state.as] : state.as;
  let hinted = false;
  let latest = 0;
  let line = state.line;
  const [seating, stage, actions, outcome] = [html("div"), html("div"), html("div"), html("div")];
  const caption = html("p", { class: "caption news", "aria-live": "polite" });
  const typed = html("input", {
    id: "moves",
    autocomplete: "off",
    spellcheck: "false",
  });

  function changeSeat(next: Seat): void {
    if (hasGreedySeat(next))
      return restart({ as: next, first: state.second, second: state.first, line: "" });
    const kept = next === seat || next === "both" ? line : "";
    seat = next;
    void update(kept, kept !== line);
  }

  const take = (choice: Choice): (() => void) => once(() => void update(choice.line));

  function choiceButton(move: string, choice?: Choice): HTMLElement {
    const hint = choice && hinted && `${choice.outcome}${choice.best ? " ★ best" : ""}`;
    return button(
      { id: `take-${move}`, class: "choice", disabled: !choice },
      choice ? take(choice) : () => undefined,
      html("span", {}, `Take ${choice?.words ?? move}`),
      " ",
      html("small", {}, hint),
    );
  }

  function actionsFor({ choices, undo, mover }: Match): Child[] {
    const ends = ["L", "R"].map((end) =>
      choiceButton(
        end,
        choices.find(({ move }) => move === end),
      ),
    );
    const openings = choices.filter(({ move }) => move !== "L" && move !== "R");
    const toggleHints = (): void => {
      hinted = !hinted;
      void update(line);
    };
    return [
      openings.length > 0
        ? html(
            "div",
            { class: "controls" },
            ...openings.map((choice) => choiceButton(choice.move, choice)),
          )
        : html("div", { class: "ends" }, ...ends),
      html(
        "div",
        { class: "controls" },
        button(
          { id: "hints", "aria-pressed": String(hinted), disabled: !mover },
          toggleHints,
          "Hints",
        ),
        button({ id: "undo", disabled: undo === null }, () => void update(undo ?? ""), "Undo"),
        button({ id: "restart", disabled: undo === null }, () => void update("", true), "Restart"),
      ),
    ];
  }

  function outcomeOf({ board, fault, mover, onlyChoice, review }: Match): Child[] {
    return [
      fault && html("p", { class: "fault", role: "alert" }, sentence(fault)),
      note(onlyChoice),
      hinted && mover && note("A hint is how the game ends with best play from there on."),
      review && drawReview(review, board, namesFor(seat)),
    ];
  }

  async function update(next: string, undoable = false): Promise<void> {
    const turn = ++latest;
    const reply = await ask({ kind: "match", as: seat, line: next });
    if (turn !== latest) return;
    redraw(seating, picker("seat", seats, seat, changeSeat));
    if ("refusal" in reply) {
      for (const part of [actions, caption, outcome]) redraw(part);
      return redraw(stage, absence(reply));
    }
    if (reply.answer.opponentErred) {
      seat = "both";
      return update(next);
    }
    const { board, choices, example, fault } = reply.answer;
    const hasOpened = board.ring && line === "" && document.activeElement !== typed && turn > 1;
    typed.placeholder = `such as ${example}`;
    line = reply.answer.line;
    if (turn > 1) remember({ as: seat, line }, undoable);
    if (document.activeElement !== typed) typed.value = fault && seat === "both" ? next : line;
    redraw(
      stage,
      drawBoard(
        board,
        namesFor(seat),
        new Map(choices.map((choice) => [choice.index, take(choice)])),
      ),
    );
    redraw(actions, ...actionsFor(reply.answer));
    redraw(caption, news(reply.answer, seat));
    redraw(outcome, ...outcomeOf(reply.answer));
    // The many buttons of an opening have gone, and may leave only empty space in sight.
    if (hasOpened) actions.scrollIntoView({ block: "nearest" });
  }

  typed.oninput = () => {
    const leavesMatch = seat !== "both";
    seat = "both";
    void update(typed.value, leavesMatch);
  };
  await update(line);
  return [
    seating,
    stage,
    actions,
    caption,
    html(
      "label",
      { class: "moves" },
      state.ring === "true"
        ? "Or type a line to review: the index of the opening, from 0, and then L or R for each move "
        : "Or type a line to review ",
      typed,
    ),
    outcome,
  ];
};
