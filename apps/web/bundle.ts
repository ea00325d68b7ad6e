// Packs the markup, the style, the scripts and the engine into one file, and Python into another.
// scripts/web runs it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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

writeFileSync(`${built}/engine.wasm.gz`, gzipSync(readFileSync(`${built}/engine.wasm`)));
const worker = bundle("src/worker.ts", { alias: { built }, loader: { ".gz": "binary" } });
const script = bundle("src/main.ts", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
// The page hands this on to python.js. A worker cannot, so it can load no script at all.
const hash = createHash("sha256").update(script).digest("base64");
const parts: Record<string, string> = {
  style: `<style>${bundle("src/style.css")}</style>`,
  script: `<script nonce="${hash}">${script}</script>`,
  hash,
};
const page = readFileSync("src/index.html", "utf8").replace(
  /<!--(style|script)-->|@(hash)@/g,
  (_: string, element?: string, word?: string) => parts[element ?? word ?? ""] ?? "",
);
writeFileSync(`${built}/index.html`, page);

const python = bundle("src/check/python.ts", {
  loader: { ".wasm": "binary", ".zip": "binary", ".py": "text" },
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"file:///"' },
});
const licences = readFileSync("python-licences.txt", "utf8");
writeFileSync(
  `${built}/python.js`,
  `/*\n${licences}*/\nPYTHON_SOURCE = ${JSON.stringify(python)};\n`,
);
