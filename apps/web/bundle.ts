// Packs the markup, the style, the scripts and the engine into one file. scripts/web runs it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync, type BuildOptions } from "esbuild";

const built = "../../build/web";

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const worker = bundle("src/worker.ts", { alias: { built }, loader: { ".wasm": "binary" } });
const script = bundle("src/main.ts", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const parts: Record<string, string> = {
  style: `<style>${bundle("src/style.css")}</style>`,
  script: `<script>${script}</script>`,
  hash: createHash("sha256").update(script).digest("base64"),
};
const page = readFileSync("src/index.html", "utf8").replace(
  /<!--(style|script)-->|@(hash)@/g,
  (_: string, element?: string, word?: string) => parts[element ?? word ?? ""] ?? "",
);
writeFileSync(`${built}/index.html`, page);
