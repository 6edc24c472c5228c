// Bundles the playground into dist/web, and the player of an exported page into dist/page.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "rolldown";

const STYLES = "src/hosts/web/styles";
const PLAYER_STYLES = ["base.css", "dialogs.css", "frame.css", "game.css"];

function examples() {
  const files = readdirSync("examples", { recursive: true }).filter((name) =>
    name.endsWith(".liscript"),
  );
  return Object.fromEntries(
    files
      .sort()
      .map((file) => [basename(file, ".liscript"), readFileSync(join("examples", file), "utf8")]),
  );
}

const withExamples = {
  name: "with-examples",
  resolveId: (id) => (id === "playfold:examples" ? "\0examples" : null),
  load: (id) => (id === "\0examples" ? `export default ${JSON.stringify(examples())};` : null),
};

// Loading a module of Liscript has no effect, so a chunk gets only what it uses of an entry file.
export const TREESHAKE = {
  moduleSideEffects: [{ test: /src.liscript.[^.]+\.ts$/, sideEffects: false }],
};

const SHARED = {
  treeshake: TREESHAKE,
  platform: "browser",
  plugins: [withExamples],
  transform: { target: "es2023", jsx: { runtime: "automatic", importSource: "preact" } },
};

const BUNDLES = [
  {
    input: { main: "src/playground/main.tsx" },
    output: { dir: "dist/web", format: "esm", minify: true },
  },
  {
    input: { worker: "src/playground/worker.ts" },
    output: { dir: "dist/web", format: "iife", minify: true },
  },
];

const PLAYER = {
  input: "src/playground/player.tsx",
  output: { file: "dist/page/player.js", format: "iife", minify: true },
};

function joinStyles(names, target) {
  writeFileSync(target, names.map((name) => readFileSync(join(STYLES, name), "utf8")).join("\n"));
}

export async function buildWeb() {
  const results = await build(BUNDLES.map((bundle) => ({ ...SHARED, ...bundle })));
  for (const name of ["index.html", "icon.svg"])
    cpSync(join("src/playground", name), join("dist/web", name));
  const others = readdirSync(STYLES).filter((name) => !PLAYER_STYLES.includes(name));
  joinStyles([...PLAYER_STYLES, ...others.sort()], "dist/web/style.css");
  return results;
}

export async function buildPlayer() {
  const result = await build({ ...SHARED, ...PLAYER });
  joinStyles(PLAYER_STYLES, "dist/page/player.css");
  return result;
}
