// The keys of links that release 1.1 added, and what it kept in the browser. Each must keep its
// meaning in every later release.
import assert from "node:assert/strict";
import { pageTest, shows, visit } from "./support.js";

pageTest("the links of release 1.1 keep their meaning", "", async (page) => {
  await visit(page, "items=4,7,2,9&step=3");
  await shows(page, ".caption", "Move 3 of 4");
  await visit(page, "items=3,9,1,2,8,4&view=play&line=LL");
  await shows(page, ".scores", "You 3 Opponent 9");
  await visit(page, "items=3,9,1,2,8,4&view=play&as=both&line=RR");
  await shows(page, ".scores", "First 4 Second 8");
  await visit(page, "items=1,5,2&view=table&cells=margin");
  await shows(page, "[data-cell='0,1']", "4");
  await visit(page, "items=1,5,2&view=table&cells=score");
  await shows(page, "[data-cell='0,1']", "5");
  await visit(page, "items=2%0A1%0A4%0A1%0A9&layout=tests");
  assert.equal(await page.inputValue("select[name=layout]"), "tests");
  await visit(page, "items=1,5,2&view=check&problem=laicode-657");
  assert.equal(await page.inputValue("#problem"), "laicode-657");
});

const stored = {
  "twoends-problem": "leetcode-877",
  "twoends-language": "javascript",
  "twoends-code": "// naïve <b>\nconst stoneGame = () => true;\n",
  "twoends-table": "1 5 3\n  5 5\n    2",
  "twoends-cells": "1,5,2\n1\n5\n\n5\n-7\n",
};

pageTest("what release 1.1 stored opens whole", "", async (page) => {
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, stored);
  await visit(page, "items=1,5,2&view=check");
  for (const name of ["problem", "language", "code"]) {
    assert.equal(await page.inputValue(`#${name}`), stored[`twoends-${name}`]);
  }
  assert.equal(await page.inputValue("#own-table"), stored["twoends-table"]);
  const cells = await page.$$eval(".own input", (all) => all.map(({ value }) => value));
  assert.deepEqual(cells, ["1", "5", "", "5", "-7", ""]);
});
