// Loads the script that the argument names, and gives each game to the twoendsCall that it defines.
const fs = require("node:fs");
const readline = require("node:readline");
const url = require("node:url");

const load = (path) => import(url.pathToFileURL(path));

function call(line) {
  return globalThis.twoendsCall(line ? line.split(" ").map(Number) : []);
}

async function serve() {
  await load(process.argv[2]);
  fs.writeSync(4, "\n");
  let isCopy = false;
  for await (const line of readline.createInterface(fs.createReadStream("", { fd: 3 }))) {
    let answer = "";
    try {
      if (line.startsWith("@")) {
        [isCopy, globalThis.twoendsCall] = [true, undefined];
        await load(line.slice(1));
      } else answer = String(await call(line));
    } catch (error) {
      if (!isCopy) throw error;
    }
    fs.writeSync(4, `${answer.replaceAll("\n", " ")}\n`);
  }
}

serve();
