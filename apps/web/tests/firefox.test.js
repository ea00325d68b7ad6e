// A short visit in a second browser.
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, pathOf } from "./support.js";

test("Firefox solves and plays", async () => {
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
  } finally {
    await browser.close();
  }
});
