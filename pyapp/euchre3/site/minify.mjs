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

const options = {
  absWorkingDir: root,
  outdir: "out",
  write: false,
  metafile: true,
  bundle: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  target: ["chrome112", "firefox121", "safari16.4"], // Those that static/js/gate.js admits.
  legalComments: "none", // They are in licences.txt.
  preserveSymlinks: true, // Paths go into the chunks' names, which must be the same everywhere.
};

const { outputFiles, metafile } = await esbuild.build({
  ...options,
  entryPoints: {
    main: "static/js/main.js",
    style: "static/css/style.css",
    later: "static/css/later.css",
    puzzle: "static/css/puzzle.css",
  },
  splitting: true,
  plugins: [generatedFaces],
});
// These are bundled apart from the rest, so that a site can be published without it.
const remote = await esbuild.build({
  ...options,
  entryPoints: { relay: "static/js/relay/index.js", style: "static/css/remote/style.css" },
});

// This goes in the page itself, and must run in any browser.
const gate = await esbuild.build({
  ...options,
  entryPoints: ["static/js/gate.js"],
  format: "iife",
  target: "es5",
});

// A Set's loop also visits what is added to it on the way.
const first = new Set(["out/main.js"]);
for (const output of first) {
  for (const { path, kind } of metafile.outputs[output].imports) {
    if (kind === "import-statement") first.add(path);
  }
}

const byName = (files) => Object.fromEntries(files.map((file) => [basename(file.path), file.text]));
const made = {
  files: byName(outputFiles),
  remote: byName(remote.outputFiles),
  gate: gate.outputFiles[0].text,
};
console.log(JSON.stringify({ ...made, first: [...first].map((path) => basename(path)) }));
