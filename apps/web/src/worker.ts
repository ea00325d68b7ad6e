// Runs the engine away from the page's thread.
import load from "built/engine.js";
import packed from "built/engine.wasm.gz";
import type { Prepare, Search } from "./check/protocol";
import { prepareRunner, search } from "./check/search";
import type { Game, Message, Query } from "./protocol";

const millisecondsBetweenReports = 100;
const loading = new Response(
  new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")),
)
  .arrayBuffer()
  .then((wasmBinary) => load({ wasmBinary }));

function send(message: Message): void {
  postMessage(message);
}

async function answer(question: (Game & Query) | Search): Promise<Message> {
  const engine = await loading;
  if (question.kind === "stress") return (await search(engine, question)) as Message;
  let reported = performance.now();
  const reply = engine.ask(question, (progress) => {
    if (performance.now() - reported < millisecondsBetweenReports) return;
    reported = performance.now();
    send({ progress });
  });
  return JSON.parse(reply) as Message;
}

onmessage = ({ data }: MessageEvent<(Game & Query) | Search | Prepare>) => {
  // If it cannot start, the search that follows will say so.
  if (data.kind === "prepare") return void prepareRunner().catch(() => undefined);
  answer(data).then(send, (error: unknown) =>
    send({ refusal: `the engine failed in this browser (${String(error)})` }),
  );
};
