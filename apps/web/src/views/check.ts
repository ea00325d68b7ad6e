// Checking the user's own work: their code, or their table.
import { codeForm, type CodeForm } from "../check/code";
import { ownTableForm } from "../check/own-table";
import { html, note } from "../dom";
import { Engine } from "../engine";
import { readLink } from "../link";
import type { Problem } from "../protocol";
import { absence, type View } from "../view";

/** It has nothing to do with the game, so it outlives the view. */
let code: CodeForm | undefined;

/** The page's own engine may be busy with a long game, or be stopped for a new one. */
const engine = new Engine();

async function languageOf(code: string): Promise<string> {
  const reply = await engine.ask(readLink("").state, { kind: "language", code });
  return "answer" in reply ? reply.answer : "";
}

export const checkView: View = async (context) => {
  const problems = await context.ask({ kind: "problems" });
  if ("refusal" in problems) return [absence(problems)];
  code ??= codeForm(problems.answer as [Problem], context, languageOf);
  code.follow(context.state.problem);
  const table = await context.ask({ kind: "table" });
  return [
    code.element,
    html("h2", { class: "section" }, "Or check a table"),
    "answer" in table
      ? ownTableForm(table.answer.items, context, code.chosen)
      : note("Give a game of up to 200 items under Items, at the top of the page."),
  ];
};
