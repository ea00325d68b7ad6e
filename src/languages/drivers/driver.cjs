// Loads the script that the argument names, and gives each game to the twoendsCall that it defines.
const fs = require("node:fs");
const url = require("node:url");
const { answerLine, call } = require("./twoends_protocol.cjs");

const load = (path) => import(url.pathToFileURL(path));

// A read that waited in the background would keep Node from ending after a crash.
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", size; (size = fs.readSync(3, buffer)) > 0; ) {
    const parts = (rest + buffer.toString("utf8", 0, size)).split("\n");
    rest = parts.pop();
    yield* parts;
  }
}

async function serve() {
  await load(process.argv[2]);
  fs.writeSync(4, "\n");
  let isCopy = false;
  for (const line of lines()) {
    let answer = "\n";
    try {
      if (line.startsWith("@")) {
        [isCopy, globalThis.twoendsCall] = [true, undefined];
        await load(line.slice(1));
      } else answer = answerLine(await call(line));
    } catch (error) {
      if (!isCopy) throw error;
    }
    fs.writeSync(4, answer);
  }
}

serve();
