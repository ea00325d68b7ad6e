// What a check found, or why there was none.
import { button, html, note, sentence, type Child } from "../dom";
import type { Reply } from "../protocol";
import type { Finding, Lesson } from "./protocol";

/** The line of the code that a reply points at: of an error, or of the first wrong cell. */
export function lineIn(reply: Reply<Finding>): number | undefined {
  const text =
    "refusal" in reply ? reply.refusal : reply.answer.fields.map((field) => field.text).join("\n");
  const found =
    [...text.matchAll(/solution\.(?:py"|js), line (\d+)/g)].at(-1) ??
    ("answer" in reply ? /line (\d+)/.exec(reply.answer.lesson?.wrong?.words ?? "") : null);
  return found ? Number(found[1]) : undefined;
}

export function drawFinding(reply: Reply<Finding>, open: (lesson: Lesson) => void): Child[] {
  if ("refusal" in reply) {
    const [cause = "", ...details] = reply.refusal.split("\n");
    return [
      html("p", { class: "fault" }, sentence(cause.replace(/:$/, ""))),
      details.length > 0 && html("pre", {}, details.join("\n")),
    ];
  }
  const { verdict, headline, summary, fields, remarks, lesson } = reply.answer;
  return [
    html("h2", { class: `verdict ${verdict}` }, headline),
    html("p", {}, summary),
    html(
      "dl",
      {},
      ...fields.flatMap(({ label, text }) => [
        html("dt", {}, label),
        html("dd", {}, html("pre", {}, text)),
      ]),
    ),
    ...remarks.flatMap(({ sentence: words, points }) => [
      html("p", {}, words),
      ...points.map((point) => html("p", { class: "point" }, point)),
    ]),
    verdict === "timeout" &&
      note(
        "On a short input, look for an endless loop. On a long one, note that a browser is several times slower than the judge.",
      ),
    lesson && button({ id: "lesson" }, () => open(lesson), "See the right table"),
  ];
}
