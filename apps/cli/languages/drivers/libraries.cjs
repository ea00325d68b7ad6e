// Loaded before any solution. A library that is missing here is a refusal, and not a crash.
const REFUSAL = 86;

function missingLibrary(error) {
  if (error instanceof ReferenceError && error.message.startsWith("_ "))
    return "lodash (require it as _)";
  return /MODULE_NOT_FOUND$/.test(error?.code) && /'(.*?)'/.exec(error.message)?.[1];
}

process.on("uncaughtExceptionMonitor", (error) => {
  const name = missingLibrary(error);
  if (!name) return;
  console.error(`\nuses ${name}, which is not installed: run npm install for it beside the file`);
  process.exit(REFUSAL);
});
