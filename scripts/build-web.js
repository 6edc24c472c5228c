// Bundles the playground into dist/web, and the player of an exported page into dist/page.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { exampleName, GUIDES, guideHtml, UNLISTED_GUIDES } from "./build-guides.js";

const STYLES = "src/hosts/web/styles";
const PLAYER_STYLES = ["base.css", "dialogs.css", "frame.css", "game.css", "computer.css"];

function examples() {
  const files = readdirSync("examples", { recursive: true }).filter((name) =>
    name.endsWith(".liscript"),
  );
  return Object.fromEntries(
    files
      .sort()
      .map((file) => join("examples", file))
      .map((path) => [exampleName(path), readFileSync(path, "utf8")]),
  );
}

function joinedStyles(names) {
  return names.map((name) => readFileSync(join(STYLES, name), "utf8")).join("\n");
}

/** The styles whose names begin so load with their section's code. */
const SECTIONS_WITH_STYLES = ["workbench", "online", "words"];

function sectionStyles(section) {
  const names = readdirSync(STYLES).filter((name) => name.startsWith(section));
  return joinedStyles(names.sort());
}

const exporting = (value) => `export default ${JSON.stringify(value)};`;

/** Each guide is a chunk of its own, which loads when it is opened. */
function guideList() {
  const entries = Object.entries(GUIDES).map(
    ([name, title]) =>
      `{ ...${JSON.stringify({ name, title, isUnlisted: UNLISTED_GUIDES.includes(name) })}, load: async () => (await import("playfold:guide-${name}")).default }`,
  );
  return `export default [${entries}];`;
}

/** Runs src/playground/covers.ts. Each sprite stands once in what it gives, however many cells have it. */
async function coversModule() {
  const file = resolve(".cache/covers.mjs");
  await build({
    input: "src/playground/covers.ts",
    platform: "node",
    resolve: { mainFields: ["module", "main"] },
    moduleTypes: MODULE_TYPES,
    output: { file, codeSplitting: false },
  });
  const { makeCovers } = await import(pathToFileURL(file));
  const sprites = new Map();
  const marked = JSON.stringify(await makeCovers(), (key, value) => {
    if (key !== "sprite") return value;
    sprites.set(value.id, value);
    return [...sprites.keys()].indexOf(value.id);
  });
  const covers = marked.replace(/"sprite":(\d+)/g, '"sprite":sprites[$1]');
  return `const sprites = ${JSON.stringify([...sprites.values()])}; export default ${covers};`;
}

/** The player for modules must have been built. */
function framePage() {
  const built = (name) => readFileSync(join("dist/module-page", name), "utf8");
  return `<!doctype html>
<html lang="en" data-is-mounted>
<meta charset="utf-8">
<style>${built("player.css")}</style>
<main></main>
<script>${built("player.js")}</script>`;
}

/** The source of each module that is imported as "playfold:NAME". */
const GENERATED = {
  examples: () => exporting(examples()),
  covers: coversModule,
  guides: guideList,
  frame: () => exporting(framePage()),
  ...Object.fromEntries(
    SECTIONS_WITH_STYLES.map((name) => [`${name}-styles`, () => exporting(sectionStyles(name))]),
  ),
  ...Object.fromEntries(
    Object.keys(GUIDES).map((name) => [`guide-${name}`, () => exporting(guideHtml(name))]),
  ),
};

export const withGenerated = {
  name: "with-generated",
  resolveId: (id) => (id.startsWith("playfold:") ? `\0${id.slice("playfold:".length)}` : null),
  load: (id) => (id.startsWith("\0") ? GENERATED[id.slice(1)]?.() : null),
};

// Loading a module of Liscript, or the list of examples, has no effect, so a chunk gets only what it uses.
export const TREESHAKE = {
  moduleSideEffects: [{ test: /src.(liscript.[^.]+|examples)\.ts$/, sideEffects: false }],
};

export const MODULE_TYPES = { ".liscript": "text" };

const SHARED = {
  moduleTypes: MODULE_TYPES,
  treeshake: TREESHAKE,
  platform: "browser",
  plugins: [withGenerated],
  transform: { target: "es2023", jsx: { runtime: "automatic", importSource: "preact" } },
};

const BUNDLES = [
  {
    input: { main: "src/playground/main.tsx" },
    output: { dir: "dist/web", format: "esm", minify: true },
  },
  ...[
    "repl-worker",
    "game-worker",
    "job-worker",
    "solver-worker",
    "gif-worker",
    "sheet-worker",
    "pdf-worker",
  ].map((name) => ({
    input: { [name]: `src/playground/${name}.ts` },
    // pdfkit asks for its own address as it loads, and a classic worker has no `import.meta`.
    transform: { ...SHARED.transform, define: { "import.meta.url": "self.location.href" } },
    output: { dir: "dist/web", format: "iife", minify: true },
  })),
];

/** The player must have been built. */
export async function buildWeb() {
  const results = await build(BUNDLES.map((bundle) => ({ ...SHARED, ...bundle })));
  for (const name of ["index.html", "icon.svg"])
    cpSync(join("src/playground", name), join("dist/web", name));
  const others = readdirSync(STYLES).filter(
    (name) =>
      !PLAYER_STYLES.includes(name) &&
      !SECTIONS_WITH_STYLES.some((section) => name.startsWith(section)),
  );
  writeFileSync("dist/web/style.css", joinedStyles([...PLAYER_STYLES, ...others.sort()]));
  // The workbench fetches these when it exports a game.
  for (const name of readdirSync("dist/page"))
    cpSync(join("dist/page", name), `dist/web/page-${name}`);
  for (const name of ["playfold.nwa", "probe.wasm"])
    cpSync(join("device/numworks/built", name), join("dist/web", name));
  // A PDF is set in both, and a GIF in the bold one.
  for (const font of ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"])
    cpSync(join("node_modules/dejavu-fonts-ttf/ttf", font), join("dist/web", font));
  return results;
}

/** A page that is sent as a file gets no compression on its way, so its script brings its own. */
function selfUnpacking(code) {
  const packed = gzipSync(code, { level: 9 }).toString("base64");
  return `{
  const bytes = Uint8Array.from(atob("${packed}"), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  new Response(unpacked).text().then((text) => {
    document.body.append(Object.assign(document.createElement("script"), { text }));
  });
}`;
}

/** `entry` is a file of src/playground. */
export async function buildPlayer(entry, folder) {
  const file = join(folder, "player.js");
  const output = { file, format: "iife", minify: true };
  const result = await build({ ...SHARED, input: join("src/playground", entry), output });
  // Only the first styles are needed before the script has run, so the others are packed with it.
  const [first, ...others] = PLAYER_STYLES;
  const styles = JSON.stringify(joinedStyles(others));
  const styling = `document.head.appendChild(document.createElement("style")).textContent = ${styles};`;
  writeFileSync(file, selfUnpacking(styling + readFileSync(file, "utf8")));
  writeFileSync(join(folder, "player.css"), joinedStyles([first]));
  return result;
}

/** All or a part of `playfold` as one file, for a page whose game imports it. */
export function buildPageLibrary(input, file) {
  const output = { file, format: "esm", minify: true, codeSplitting: false };
  const checks = { ineffectiveDynamicImport: false };
  return build({ ...SHARED, input, checks, output });
}
