// Opens the built page from disk in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";

export const built = new URL("../../../build/", import.meta.url);
export const address = new URL("web/index.html", built).href;

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** A test on a new page at `hash`. It also fails on a console error, a dialog or a request. */
export function pageTest(name, hash, body, options = {}) {
  test(name, async () => {
    const browser = await launch();
    try {
      const page = await browser.newPage(options);
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => faults.push(dialog.message()));
      page.on("request", (request) => {
        if (![address, "blob:"].some((own) => request.url().startsWith(own))) {
          faults.push(request.url());
        }
      });
      await page.goto(address + hash);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await browser.close();
    }
  });
}

/** Waits until something that matches `selector` holds `text`. */
export async function shows(page, selector, text) {
  try {
    await page.locator(selector, { hasText: text }).first().waitFor();
  } catch {
    assert.fail(`${selector} lacks ${text}: ${await page.locator(selector).allInnerTexts()}`);
  }
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

export function press(page, name) {
  return page.getByRole("button", { name }).click();
}

export function openTab(page, name) {
  return page.getByRole("tab", { name }).click();
}
