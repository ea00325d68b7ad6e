// What a check found, or why there was none.
import { button, html, note, sentence, type Child } from "../dom";
import type { SuggestedTable, Verdict } from "./protocol";

export function drawFinding(reply: Verdict, open: (table: SuggestedTable) => void): Child[] {
  if ("refusal" in reply) {
    const [cause = "", ...details] = reply.refusal.split("\n");
    return [
      html("p", { class: "fault" }, sentence(cause.replace(/:$/, ""))),
      details.length > 0 && html("pre", {}, details.join("\n")),
    ];
  }
  const { verdict, headline, summary, fields, remarks, table } = reply.answer;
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
    table && button({ id: "right-table" }, () => open(table), "See the right table"),
  ];
}
