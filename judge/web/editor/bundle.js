// Bundles editor.js, headed by the licence of each package that went into it.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const options = { bundle: true, minify: true, format: "esm", write: false, metafile: true };
const { metafile, outputFiles } = buildSync({ entryPoints: ["editor.js"], ...options });
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = new Set(packages.map((folder) => readFileSync(`${folder}/LICENSE`, "utf8")));
writeFileSync("editor.bundle.js", `/*!\n${[...licences].join("\n")}*/\n${outputFiles[0].text}`);
