// What Emscripten builds. bundle.ts says where it is.

declare module "built/engine.js" {
  interface Binding {
    ask(question: object, report: (fraction: number) => void): string;
  }
  export default function load(options: { wasmBinary: Uint8Array }): Promise<Binding>;
}

declare module "built/engine.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
