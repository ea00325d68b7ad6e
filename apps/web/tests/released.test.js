// Links that release 1.0 wrote or read. Each must keep its meaning in every later release.
import assert from "node:assert/strict";
import { address, pageTest, shows } from "./support.js";

const defaults = { first: "optimal", second: "optimal", tie: "right", ring: "false", layout: "" };

/** A link, its scores, the fields that it sets, its tab, and something that the tab must hold. */
const links = [
  ["items=2,1,100,3&second=greedy", "102 to 4", { second: "greedy" }],
  ["items=1+5%202&first=greedy&tie=left", "5 to 3", { first: "greedy", tie: "left" }],
  ["items=1,4,2&first=optimal&second=optimal&tie=right&view=line&as=first", "4 to 3"],
  ["items=1,5,2&ring", "6 to 2", { ring: "true" }],
  ["items=1,6,2&ring=true", "7 to 2", { ring: "true" }],
  ["items=1,7,2&ring=1", "8 to 2", { ring: "true" }],
  ["items=1,8,2&ring=false", "8 to 3"],
  ["items=1,9,2&ring=0", "9 to 3"],
  ["items=2%0A4%0A9&layout=counted", "9 to 4", { layout: "counted" }],
  ["items=2%0A4%0A9&layout=single", "11 to 4", { layout: "single" }],
  ["items=2+4+7&layout=rows", "9 to 4", { layout: "rows" }],
  ["items=%23+a+%26+b%0A%2B1,+5e%2B0", "5 to 1"],
  ["items=[]", "0 to 0"],
  ["items=1,5,2&view=table", "5 to 3", {}, "table", "[data-cell='0,2']:not(.unfilled)"],
  ["items=1,6,2&view=steps&up-to-length=2", "6 to 3", {}, "table", "[data-cell='0,2'].unfilled"],
  ["items=3,9,1,2&view=play&as=second", "11 to 4", {}, "play", ".piece.first:last-of-type"],
  ["items=1,5,2&view=tree", "5 to 3", {}, "tree", ".tree"],
  ["items=1,6,2&view=fusion", "6 to 3", {}, "fusion", ".fusions"],
  ["items=1,7,2&second=lazy&constructor=1", "7 to 3"],
];

pageTest("released links keep their meaning", "", async (page) => {
  for (const [link, scores, fields = {}, tab = "line", part = "*"] of links) {
    await page.goto(`${address}#${link}`);
    await shows(page, "#result", scores);
    assert.equal(await page.inputValue("#items"), new URLSearchParams(link).get("items"));
    for (const [name, value] of Object.entries({ ...defaults, ...fields })) {
      assert.equal(await page.inputValue(`select[name=${name}]`), value, link);
    }
    assert.equal(await page.getAttribute("[role=tab][aria-selected=true]", "value"), tab, link);
    await page.waitForSelector(`#panel ${part}`, { state: "attached" });
  }
});
