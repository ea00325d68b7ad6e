// The page and the command line give the same scores and the same lines.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pageTest, twoends } from "./support.js";

let seed = 1n;
function below(limit) {
  seed = BigInt.asUintN(64, seed * 6364136223846793005n + 1442695040888963407n);
  return (seed >> 4n) % limit;
}

/** Sizes on both sides of the kernels' thresholds; with many ties, and sums past 2^31 and 2^53. */
function games() {
  return [0, 1, 2, 3, 8, 33, 64, 257, 1024, 2500, 4099].flatMap((count) =>
    [2n, 1000n, 10n ** 18n / BigInt(count + 1)].map(
      (most) => `[${Array.from({ length: count }, () => below(2n * most + 1n) - most)}]`,
    ),
  );
}

function nativeResults(rules, rows) {
  const flags = Object.entries(rules).flatMap(([key, value]) =>
    key === "ring" ? ["--ring"] : [`--${key}`, value],
  );
  const printed = execFileSync(twoends, ["solve", "--moves", ...flags], {
    input: rows.join("\n"),
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return printed
    .split(/^Game \d+: /m)
    .slice(1)
    .map((game) => [game.split("\n")[0], /^line +(.*)/m.exec(game)?.[1] ?? ""]);
}

/** Runs in the browser. */
async function pageResult(hash) {
  const text = (id) => document.getElementById(id)?.textContent ?? "";
  const result = document.getElementById("result");
  result.ariaBusy = "true";
  location.hash = hash;
  while (result.ariaBusy === "true") await new Promise((resume) => setTimeout(resume));
  return [text("result"), text("line")];
}

pageTest("WebAssembly and native agree under every rule", "#items=", async (page) => {
  for (let bits = 0; bits < 16; ++bits) {
    const rules = {
      first: bits & 1 ? "greedy" : "optimal",
      second: bits & 2 ? "greedy" : "optimal",
      tie: bits & 4 ? "left" : "right",
      ...(bits & 8 ? { ring: "true" } : {}),
    };
    const rows = games();
    const expected = nativeResults(rules, rows);
    assert.equal(expected.length, rows.length);
    for (const [k, items] of rows.entries()) {
      // The last key keeps the empty games' links apart: only a new link is followed.
      const hash = new URLSearchParams({ items, ...rules, "up-to-length": k });
      const actual = await page.evaluate(pageResult, hash.toString());
      assert.deepEqual(actual, expected[k], `game ${k} under ${JSON.stringify(rules)}`);
    }
  }
});
