// Loads the script that the argument names, and gives each game to the twoendsCall that it defines.
const fs = require("node:fs");
const url = require("node:url");

import(url.pathToFileURL(process.argv[2])).then(() => {
  const out = fs.openSync("games.out", "w");
  for (const line of fs.readFileSync("games.in", "utf8").split("\n").slice(0, -1)) {
    fs.writeSync(out, `${globalThis.twoendsCall(line ? line.split(" ").map(Number) : [])}\n`);
  }
  process.exit(0);
});
