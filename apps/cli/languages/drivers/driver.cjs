// Loads the script that the argument names, and gives each game to the twoendsCall that it defines.
const fs = require("node:fs");
const readline = require("node:readline");
const url = require("node:url");

import(url.pathToFileURL(process.argv[2])).then(() => {
  fs.writeSync(4, "\n");
  readline.createInterface(fs.createReadStream("", { fd: 3 })).on("line", (line) => {
    const answer = globalThis.twoendsCall(line ? line.split(" ").map(Number) : []);
    fs.writeSync(4, `${String(answer).replaceAll("\n", " ")}\n`);
  });
});
