// Bundles and minifies the page's scripts and styles with esbuild. See scripts.py.
// Usage: node minify.mjs ROOT, with the source of faces.js on standard input. It prints JSON:
// each output's text by name, and the names of those that the first screen needs.
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { text } from "node:stream/consumers";

const root = resolve(process.argv[2]);
const esbuild = createRequire(join(root, "package.json"))("esbuild");
const faces = await text(process.stdin);

const generatedFaces = {
  name: "faces",
  setup(build) {
    build.onResolve({ filter: /\/faces\.js$/ }, () => ({ path: "faces", namespace: "generated" }));
    build.onLoad({ filter: /^faces$/, namespace: "generated" }, () => ({ contents: faces }));
  },
};

const { outputFiles, metafile } = await esbuild.build({
  absWorkingDir: root,
  entryPoints: { main: "static/js/main.js", style: "static/css/style.css" },
  outdir: "out",
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  target: ["chrome112", "firefox121", "safari16.4"], // Those that static/js/gate.js admits.
  legalComments: "none", // They are in licences.txt.
  preserveSymlinks: true, // Paths go into the chunks' names, which must be the same everywhere.
  plugins: [generatedFaces],
});

// A Set's loop also visits what is added to it on the way.
const first = new Set(["out/main.js"]);
for (const output of first) {
  for (const { path, kind } of metafile.outputs[output].imports) {
    if (kind === "import-statement") first.add(path);
  }
}

const files = Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text]));
console.log(JSON.stringify({ files, first: [...first].map((path) => basename(path)) }));
