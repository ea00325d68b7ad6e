// Things that a learner or a teacher does, and that must neither lose input nor mislead.
import assert from "node:assert/strict";
import { pageTest, paste, phone, press, shows, visit } from "./support.js";

pageTest("old moves are not played on new items", "#items=3,9,1,2&view=play", async (page) => {
  await page.click("#take-L");
  await shows(page, ".scores", "You 3");
  await page.fill("#items", "");
  await page.reload();
  await paste(page, "1,5,233,7");
  await shows(page, ".item", "233");
  await shows(page, ".scores", "You 0");
});

pageTest("a paste keeps what was typed, and joins no numbers", "", async (page) => {
  for (const [typed, pasted, both] of [
    ["10, 20, 30, ", "40", "10, 20, 30, 40"],
    ["1,5,2", "2,1,100,3", "1,5,2,2,1,100,3"],
    ["7", "8", "7 8"],
  ]) {
    await page.fill("#items", typed);
    await page.click("h1");
    await paste(page, pasted, "End");
    assert.equal(await page.inputValue("#items"), both);
  }
});

pageTest(
  "a table's verdict goes with what it rested on",
  "#items=1,5,2&view=check",
  async (page) => {
    for (const change of [
      () => page.selectOption("#rules", "form"),
      () => page.selectOption("#problem", "laicode-657"),
      () => page.getByLabel("M[0][0]").fill("1"),
      () => page.getByLabel("Second plays").selectOption("greedy"),
      () => page.fill("#items", "1,5,3"),
    ]) {
      await page.getByLabel("M[0][1]").fill("5");
      await page.getByLabel("M[1][1]").fill("6");
      await press(page, "Check the typed cells");
      await shows(page, "#table-finding", "wrong");
      const { y } = await page.locator("#table-finding").boundingBox();
      assert.ok(y < page.viewportSize().height);
      await change();
      await page.waitForSelector("#panel[aria-busy=false] #table-finding:empty", {
        state: "attached",
      });
      assert.equal(await page.locator(".own [aria-invalid=true]").count(), 0);
    }
  },
);

pageTest("a sheet to fill in has its items and its rules", "", async (page) => {
  for (const [link, task] of [
    ["items=1,2,100,4&second=greedy", /1 2 100 4.*second greedy, ties to the right/],
    ["items=2,8,1,10,9&ring", /2 8 1 10 9.*on a ring/],
  ]) {
    await visit(page, `${link}&view=table&up-to-length=2`);
    await page.emulateMedia({ media: "print" });
    const sheet = await page.innerText("main");
    assert.match(sheet, task);
    assert.doesNotMatch(sheet, /Brackets|wins \d/);
    await page.emulateMedia({ media: "screen" });
  }
});

pageTest(
  "a ring's lines work wherever they are shown",
  "#items=4,3,1,3,1&first=greedy&ring&view=tree",
  async (page) => {
    await shows(page, ".note", "marks 0LRLR");
    assert.equal(await page.locator(".named").count(), 5);
    await visit(page, "items=2,8,1,10,9&ring&view=play&as=both");
    await page.fill("#moves", "10 R L");
    await shows(page, "#panel .fault", "10");
    assert.equal(await page.locator(".piece:is(.first, .second)").count(), 0);
    await page.fill("#moves", (await page.getAttribute("#moves", "placeholder")).split(" ").at(-1));
    await shows(page, "#review", "Best play");
    assert.equal(await page.locator("#panel .fault").count(), 0);
  },
);

pageTest(
  "on a phone, a long ring and a clicked cell stay in sight",
  `#items=${Array.from({ length: 60 }, (_, k) => k + 1)}&ring&view=play`,
  async (page) => {
    await page.click("#take-59");
    const { y, height } = await page.locator("#take-L").boundingBox();
    assert.ok(y >= 0 && y + height <= phone.viewport.height);
    await visit(page, "items=1,2,3,4,5,6,7,8&view=table");
    await page.click("[data-cell='3,5']");
    await press(page, "Run");
    await press(page, "Pause");
    assert.match(await page.getAttribute(".current", "data-cell"), /^3,/);
  },
  phone,
);
