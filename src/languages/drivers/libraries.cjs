// Loaded before any solution. A library that is missing here is a refusal, and not a crash.
const { refusalFor } = require("./twoends_protocol.cjs");

process.on("uncaughtExceptionMonitor", (error) => {
  const refusal = refusalFor(error, "run npm install for it beside the file, and require it");
  if (!refusal) return;
  console.error(refusal);
  process.exit(1);
});
