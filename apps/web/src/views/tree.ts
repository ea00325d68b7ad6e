// The game tree as branches that fold.
import { html, note } from "../dom";
import type { TreeNode } from "../protocol";
import { absence, openings, scrolling, type View } from "../view";

/** A larger tree starts with only its best line unfolded. */
const mostUnfolded = 4;

const endings = { first: "win", second: "loss", draw: "draw" };

function branch(node: TreeNode, unfolded: boolean): HTMLElement {
  const leaf = node.children.length === 0;
  const label = html(
    "span",
    { class: node.best ? "node on-line" : "node" },
    node.player &&
      html(
        "span",
        { class: node.player },
        html("span", { class: "badge" }),
        `${node.player} ${node.move ?? ""} ${node.item ?? ""} `,
      ),
    !leaf && html("code", {}, `[${node.left.join(" ")}] `),
    html("span", {}, `→ ${node.first} to ${node.second}`, leaf && `, ${endings[node.winner]}`),
    node.best && " ★",
  );
  if (leaf) return html("li", { class: "leaf" }, label);
  const children = html("ul", {}, ...node.children.map((child) => branch(child, unfolded)));
  const open = unfolded || node.best;
  return html("li", {}, html("details", { open }, html("summary", {}, label), children));
}

export const treeView: View = async ({ ask }) => {
  const reply = await ask({ kind: "tree" });
  if ("refusal" in reply) return [absence(reply)];
  const { tree, items, caption, words } = reply.answer;
  return [
    ...openings(reply.answer),
    note(`${caption} Brackets hold what is left, and ★ marks the best line.`),
    scrolling(
      "The tree",
      html("ul", { class: "tree" }, branch(tree, items.length <= mostUnfolded)),
    ),
    html("p", {}, words),
  ];
};
