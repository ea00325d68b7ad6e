// A short visit in a second browser.
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, pathOf } from "./support.js";

test("Firefox solves, plays and compiles", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
  });
  try {
    const page = await browser.newPage();
    const shows = (text) =>
      page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, text);
    await page.goto(`${address}#items=&view=play`);
    await page.type("#items", "3 9 1 2");
    await shows("First wins 11 to 4");
    await shows("Take R 2");
    await page.click("#take-R");
    await shows("You take R 2. Opponent takes");
    await page.click("#take-L");
    await shows("You win 11 to 4.");
    await page.click("#tab-check");
    await page.waitForSelector("#language");
    await page.select("#problem", "leetcode-877");
    await page.select("#language", "c");
    await page.type("#code", "bool stoneGame(int* a, int n) { return a[n - 1] > 0; }");
    await page.click("#run");
    await page.waitForSelector(".verdict.passed", { timeout: 150_000 });
  } finally {
    await browser.close();
  }
});
