// The linear method, a row for each fusion.
import { html, note } from "../dom";
import { absence, openings, type View } from "../view";

/** Only this many items on either side of a peak are shown. */
const near = 8;

export const fusionView: View = async ({ ask }) => {
  const reply = await ask({ kind: "fusion" });
  if ("refusal" in reply) return [absence(reply)];
  const { fusions, sums, residue, caption, words } = reply.answer;
  const steps = fusions.map(({ row, peak }, k) => {
    const [before, after] = [row.slice(0, peak - 1), row.slice(peak + 2)];
    const items = html(
      "code",
      {},
      before.length > near && "… ",
      `${before.slice(-near).join(" ")} `,
      html("mark", {}, `[${row.slice(peak - 1, peak + 2).join(" ")}]`),
      ` ${after.slice(0, near).join(" ")}`,
      after.length > near && " …",
    );
    return html("li", {}, items, html("span", {}, sums[k]));
  });
  const last = html("li", {}, html("code", {}, residue.join(" ")), html("span", {}, "the residue"));
  return [
    ...openings(reply.answer),
    note(caption),
    html("ol", { class: "fusions" }, ...steps, last),
    html("p", {}, words),
  ];
};
