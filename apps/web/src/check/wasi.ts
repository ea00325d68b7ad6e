// Runs a compiled solution, with the few calls of the WebAssembly System Interface that one makes.
import type { Outcome, RunRequest, Write } from "./protocol";

const [badDescriptor, noSuchFile, notProvided] = [8, 44, 52];
const [filesFolder, answers] = [3, 4];

export const stackBytes = 2 ** 28;

interface Stream {
  unread?: Uint8Array;
  write?: Write;
}

class Ending extends Error {
  constructor(readonly outcome: Outcome) {
    super();
  }
}

let uncollectedBytes = 0;

/**
 * A busy worker frees old programs' memory only when it runs out of addresses for another. Empty
 * memories take as many addresses as full ones, so making some brings that moment forward.
 */
export function freeOldMemory(): void {
  uncollectedBytes = 0;
  try {
    for (let k = 0; k < 128; k++) new WebAssembly.Memory({ initial: 0 });
  } catch {
    // It has collected what it can.
  }
}

function instantiate(
  program: WebAssembly.Module,
  imports: WebAssembly.Imports,
  tries = 5,
): WebAssembly.Instance {
  try {
    return new WebAssembly.Instance(program, imports);
  } catch (error) {
    if (tries === 1 || !(error instanceof RangeError)) throw error;
    return instantiate(program, imports, tries - 1); // Each failure starts a collection.
  }
}

function describe(error: unknown): string {
  const words = error instanceof Error ? error.message : String(error);
  if (/call stack|recursion/i.test(words))
    return "The recursion is too deep. On a short input, look for a missing base case.";
  return /unreachable/.test(words)
    ? "It was stopped, as by an index outside an array, an overflow or a missing return."
    : `It was stopped: ${words}.`;
}

export function runWasi(
  program: WebAssembly.Module,
  copy: string,
  { functions, games, stem, seconds }: RunRequest,
  print: Write,
  answer: Write,
): Outcome {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const input = (): Stream => ({ unread: encoder.encode(games) });
  let deadline = performance.now() + 1000 * seconds;
  let printed = "";
  let filed: string | undefined;
  const streams: (Stream | undefined)[] = functions
    ? [{}, { write: print }, { write: print }, input(), { write: answer }]
    : [
        input(),
        { write: (text) => (printed += printed.length < 2 ** 20 ? text : "") },
        { write: print },
        {},
      ];
  const variables = encoder.encode(copy && `TWOENDS_COPY=${copy}\0`);

  const bytes = (at: number, count: number): Uint8Array => new Uint8Array(memory.buffer, at, count);
  const put = (at: number, ...words: number[]): number => {
    new Uint32Array(memory.buffer, at).set(words);
    return 0;
  };
  /** Moves bytes to or from each of a list of buffers, and stores how many. */
  const transfer =
    (move: (stream: Stream, buffer: Uint8Array, descriptor: number) => number) =>
    (descriptor: number, list: number, count: number, total: number): number => {
      const stream = streams[descriptor];
      if (!stream) return badDescriptor;
      const places = new Uint32Array(memory.buffer, list, 2 * count);
      let moved = 0;
      for (let k = 0; k < count; k++)
        moved += move(stream, bytes(places[2 * k] ?? 0, places[2 * k + 1] ?? 0), descriptor);
      return put(total, moved);
    };
  const checkClock = (): number => {
    if (performance.now() > deadline) throw new Ending({ status: 0, line: 0, stopped: true });
    return 0;
  };

  const calls: Record<string, (...values: never[]) => number> = {
    fd_read: transfer((stream, buffer) => {
      const { unread = new Uint8Array() } = stream;
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      stream.unread = unread.subarray(part.length);
      return part.length;
    }),
    fd_write: transfer((stream, buffer, descriptor) => {
      // A function's time limit is for each game.
      if (functions && descriptor === answers) deadline = performance.now() + 1000 * seconds;
      if (buffer.length > 0) stream.write?.(decoder.decode(buffer));
      return buffer.length + checkClock();
    }),
    fd_fdstat_get: (_: number, at: number) => put(at, 4, 0, -1, -1, -1, -1),
    fd_prestat_get: (descriptor: number, at: number) =>
      descriptor === filesFolder && !functions ? put(at, 0, 1) : badDescriptor,
    fd_prestat_dir_name: (_: number, at: number) => (bytes(at, 1).set(encoder.encode("/")), 0),
    path_open: (...values: number[]) => {
      const [, , at = 0, length = 0, , , , , result = 0] = values;
      const name = stem && decoder.decode(bytes(at, length));
      if (name === `${stem}.in`) streams.push(input());
      else if (name === `${stem}.out`)
        streams.push({ write: (text) => (filed = (filed ?? "") + text) });
      else return noSuchFile;
      return put(result, streams.length - 1);
    },
    fd_renumber: (from: number, to: number) => ((streams[to] = streams[from]), 0),
    fd_close: () => 0,
    fd_fdstat_set_flags: () => 0,
    args_sizes_get: (count: number, size: number) => put(count, 0) + put(size, 0),
    args_get: () => 0,
    environ_sizes_get: (count: number, size: number) =>
      put(count, copy ? 1 : 0) + put(size, variables.length),
    environ_get: (list: number, at: number) => (
      bytes(at, variables.length).set(variables),
      put(list, at)
    ),
    clock_time_get: (_: number, __: bigint, at: number) => {
      new BigUint64Array(memory.buffer, at)[0] = BigInt(Math.round(1e6 * performance.now()));
      return 0;
    },
    random_get: (at: number, count: number) => (crypto.getRandomValues(bytes(at, count)), 0),
    sched_yield: checkClock,
    proc_exit: (status: number) => {
      throw new Ending({ status, line: 0 });
    },
  };
  const { exports } = instantiate(program, {
    wasi_snapshot_preview1: new Proxy(calls, {
      get: (_, name: string) => calls[name] ?? (() => notProvided),
    }),
  });
  const memory = exports.memory as WebAssembly.Memory;
  try {
    (exports._start as () => void)();
    return { status: 0, line: 0 };
  } catch (error) {
    if (error instanceof Ending) return error.outcome;
    print(`${describe(error)}\n`);
    return { status: 1, line: 0 };
  } finally {
    if (!functions) answer(filed ?? printed);
    uncollectedBytes += memory.buffer.byteLength - stackBytes;
    if (uncollectedBytes > stackBytes) freeOldMemory();
  }
}
