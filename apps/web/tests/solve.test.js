// The form, the result and the link.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { address, openTab, pageTest, paste, press, shows, texts } from "./support.js";

const items = "#items";

test("the page is under 1.3 MB", () => {
  assert.ok(statSync(new URL(address)).size < 1_300_000);
});

pageTest("the result follows the typing and the rules", "", async (page) => {
  await shows(page, "#result[aria-live]", "First wins 234 to 12 (both optimal).");
  await page.fill(items, "");
  await shows(page, "#result", "Type or paste");
  await page.locator(items).pressSequentially("2 1 100 3");
  await shows(page, "#result", "First wins 102 to 4 (both optimal).");
  await page.getByLabel("First plays").selectOption("greedy");
  await page.getByLabel("ties go").selectOption("left");
  await shows(page, "#result", "wins 101 to 5 (first greedy, second optimal, ties to the left).");
  await page.waitForURL(/#items=2\+1\+100\+3&first=greedy&tie=left$/);
});

pageTest("it reads what the command line reads", "", async (page) => {
  await page.fill(items, "int[] nums = {1, 5, 2};");
  await shows(page, "#result", "Second wins 5 to 3");
  await page.fill(items, "4\n1 5 233 7\n");
  await shows(page, "#result", "First wins 234 to 12");
  await shows(page, "#details", "a count and then its items");
  await page.fill(items, "1 2\n3 5");
  await shows(page, "#result", "Line 2, column 1: a second game starts here");
  await page.getByLabel("Layout").selectOption("single");
  await shows(page, "#result", "First wins 7 to 4");
});

pageTest("every example solves", "#items=7", async (page) => {
  const links = await page.$$eval("#examples option", (all) => all.map(({ value }) => value));
  for (const link of links.slice(1)) {
    await page.getByLabel("Examples").selectOption(link);
    await page.waitForURL((url) => url.hash === `#${link}`);
    await shows(page, "#result.solved[aria-busy=false]", "wins");
  }
  assert.ok(links.length > 1);
});

pageTest("numbers past 2^53 stay exact", "#items=9007199254740993,2,1", async (page) => {
  await shows(page, "#result", "First wins 9007199254740994 to 2");
  await shows(page, ".item", "9007199254740993");
  await openTab(page, "Table");
  await shows(page, "[data-cell='0,0']", "9007199254740993");
});

pageTest("an error points at its place", "#items=1", async (page) => {
  await page.fill(items, "# 🍕\n[1, 2, 3.5]");
  await shows(page, "#result", "Line 2, column 8: '3.5' is a fraction");
  assert.deepEqual(await texts(page, "#place mark"), ["3.5"]);
  assert.equal(await page.textContent("#panel"), "");
  await page.click("#place");
  await page.keyboard.type("X");
  assert.equal(await page.inputValue(items), "# 🍕\n[1, 2, X]");
  await page.fill(items, "1e18 1");
  await shows(page, "#result", "10^18");
});

pageTest("a link's unknown parts are named", "#items=1&second=lazy&constructor=1", (page) =>
  shows(page, "#link", "is ignored: second=lazy, constructor=1"),
);

pageTest("a shared link restores the page", "", async (page) => {
  const text = "# a & b = 100%\n+1, 5e+0, 2, 8";
  await page.fill(items, text);
  await page.getByLabel("Shape").selectOption("ring");
  await openTab(page, "Table");
  await shows(page, "#panel", "length 3 of 3");
  await page.getByRole("button", { name: "Back" }).click();
  await page.waitForURL(/ring=true&view=table&up-to-length=2$/);
  const before = await page.innerText("main");
  await page.reload();
  await shows(page, "#step", "M[0][1]");
  assert.equal(await page.inputValue(items), text);
  assert.equal(await page.innerText("main"), before);
});

const markup = "<img src=x onerror=alert(1)>";
pageTest(
  "markup in a link stays text",
  `#${new URLSearchParams({ items: `1 ${markup}`, view: markup, [markup]: "</script>" })}`,
  async (page) => {
    await shows(page, "#result", "'<img'");
    await shows(page, "#place", "<img src=x");
    await shows(page, "#link", `view=${markup}`);
    assert.equal(await page.inputValue(items), `1 ${markup}`);
    assert.equal(await page.locator("img").count(), 0);
  },
);

pageTest("a long paste is held outside the box, and can still be fixed", "", async (page) => {
  await paste(page, `${"1 ".repeat(15_000)}\r\n1 x`);
  await shows(page, "#result", "Line 2, column 3");
  assert.ok((await page.inputValue(items)).length < 300);
  await page.click("#place");
  await page.keyboard.type("5");
  await page.getByLabel("Layout").selectOption("single");
  await shows(page, "#result", "First wins 7505 to 7501");
});

pageTest("a large game gets its result, and each view says why it is absent", "", async (page) => {
  await paste(page, Array.from({ length: 100_000 }, (_, k) => k + 2).join("\n"));
  await shows(page, "#result", "First wins 2500100000 to 2500050000");
  await shows(page, "#link", "too long to go in the link");
  const limits = { "Best line": 60, Table: 200, Play: 60, Tree: 10, Fusion: 200 };
  for (const [tab, limit] of Object.entries(limits)) {
    await openTab(page, tab);
    await shows(page, "#panel", `is limited to ${limit} items, and this game has 100,000.`);
  }
});

pageTest("a long solve shows progress, and new input drops it", "#second=greedy", async (page) => {
  // This would take minutes, so the next result can come only if it is dropped.
  await paste(page, "1e9 7 ".repeat(500_000));
  await shows(page, "#result", "Solving");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  await paste(page, "2 1 100 3");
  await shows(page, "#result", "First wins 102 to 4");
  assert.ok(await page.isHidden("progress"));
});

pageTest("an error is fixed where it is, however far down", "#items=1,5,,7", async (page) => {
  await page.click("#place");
  await page.keyboard.type("233");
  assert.equal(await page.inputValue(items), "1,5,233,7");
  await paste(page, `${"1\n".repeat(200)}2.5\n${"1\n".repeat(200)}`);
  await page.click("#place");
  const share = await page.$eval(
    items,
    (box) => (box.scrollTop + box.clientHeight) / box.scrollHeight,
  );
  assert.ok(Math.abs(share - 0.5) < 0.01, String(share));
});

pageTest(
  "a refusal offers its choices, which last for one input",
  "#items=[1,5][]",
  async (page) => {
    await page.fill(items, "[1,5,2]\n[3,4]");
    await page.getByRole("button", { name: "Game 2: 3 4" }).dblclick({ delay: 100 });
    await shows(page, "#result", "First wins 4 to 3");
    assert.doesNotMatch(page.url(), /view=/);
    await page.fill(items, "3\n1\n5\n2");
    await shows(page, "#result", "a count or an item?");
    assert.doesNotMatch(await page.innerText("main"), /--/);
    await press(page, "counted");
    await shows(page, "#result", "Second wins 5 to 3");
    await paste(page, "1\n5\n233\n7");
    await shows(page, "#result", "First wins 234 to 12");
    assert.equal(await page.inputValue("select[name=layout]"), "");
  },
);

pageTest("a worker that cannot start is reported", "", async (page) => {
  await page.addInitScript("Worker = function () { throw new Error('blocked'); }");
  await page.reload();
  await shows(page, "#result", "could not start");
});
