// node bundle.mjs MODULES WEB OUT GAME…: the style sheet with its fonts, the scripts, and the pictures.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, web, out, ...games] = process.argv.slice(2);
const require = createRequire(join(modules, "index.js"));
const esbuild = require("esbuild");
const { Resvg, initWasm } = require("@resvg/resvg-wasm");

const inGames = (name) => games.map((folder) => join(folder, name)).filter(existsSync);
const gameStyles = {
  name: "game-styles",
  setup(build) {
    const contents = inGames("style.css").map((file) => `@import ${JSON.stringify(file)};`).join("");
    build.onResolve({ filter: /^games$/ }, ({ path }) => ({ path, namespace: "games" }));
    build.onLoad({ filter: /^/, namespace: "games" }, () => ({ contents, loader: "css", resolveDir: web }));
  },
};

const common = { bundle: true, minify: true, outdir: out, nodePaths: [modules] };
await esbuild.build({
  ...common,
  entryPoints: [join(web, "css/style.css")],
  loader: { ".woff2": "file", ".svg": "file" },
  target: ["chrome112", "firefox115", "safari16.4"],
  plugins: [gameStyles],
});
await esbuild.build({
  ...common,
  entryPoints: ["boot", "libraries/morph", "libraries/crypto", "libraries/qr"].map((name) => join(web, `${name}.js`)),
  entryNames: "[name]",
  format: "esm",
});

await initWasm(await readFile(join(modules, "@resvg/resvg-wasm/index_bg.wasm")));
const fontBuffers = await Promise.all([
  readFile(join(modules, "@fontsource-variable/literata/files/literata-latin-wght-normal.woff2")),
]);
let sprite = "";
for (const file of [join(web, "art/sprite.svg"), ...inGames("sprite.svg")]) {
  sprite += /<defs>.*<\/defs>/s.exec(await readFile(file, "utf8"))[0];
}
for (const [source, name, value] of [
  ["icon", "icon-180", 180],
  ["icon", "icon-192", 192],
  ["icon", "icon-512", 512],
  ["preview", "preview", 1200],
]) {
  const svg = (await readFile(join(web, `art/${source}.svg`), "utf8")).replace("<!-- sprite -->", sprite);
  const picture = new Resvg(svg, { fitTo: { mode: "width", value }, font: { fontBuffers } });
  await writeFile(join(out, `${name}.png`), picture.render().asPng());
}
