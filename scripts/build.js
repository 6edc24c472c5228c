// Bundles the command and the library into dist/, with type declarations and licence notices.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build } from "rolldown";
import {
  buildPageLibrary,
  buildPlayer,
  buildWeb,
  MODULE_TYPES,
  TREESHAKE,
  withGenerated,
} from "./build-web.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Every dependency is bundled, which starts faster than finding and loading them.
const SHARED = {
  platform: "node",
  treeshake: TREESHAKE,
  moduleTypes: MODULE_TYPES,
  resolve: { mainFields: ["module", "main"] },
  transform: { target: "node20.19" },
};

// Commander loads this for subcommands that are programs of their own. We have none, and loading it
// takes a tenth of a bare start-up.
const withoutCommandersChildProcess = {
  name: "without-commanders-child-process",
  resolveId: (id, importer) =>
    id === "node:child_process" && importer?.includes("commander") ? "\0unused" : null,
  load: (id) => (id === "\0unused" ? "export {};" : null),
};

// Under Node, this part of fontkit reads a table from its own folder. Its browser form holds the table.
const withUnicodeTableInline = {
  name: "with-unicode-table-inline",
  resolveId: (id, importer) =>
    id === "#binary-trie" ? join(dirname(importer), "binaryTrie.browser.js") : null,
};

// It compresses as the page does, so the command and the page write the very same PDF.
const withPdfkitsWebBuild = {
  name: "with-pdfkits-web-build",
  resolveId: (id) =>
    id === "pdfkit" ? resolve("node_modules/pdfkit/js/pdfkit.browser.mjs") : null,
};

// This build uses Node's own fetch. The other brings an HTTP client that is larger than the library.
const withDiscordsWebBuild = {
  name: "with-discords-web-build",
  resolveId: (id) =>
    id === "@discordjs/rest" ? resolve("node_modules/@discordjs/rest/dist/web.mjs") : null,
};

/** src/cli/launcher.ts runs such a chunk only when something in it is first used. */
const deferred = (name, test) => ({
  name: `deferred-${name}`,
  test,
  priority: 4,
  includeDependenciesRecursively: false,
});

// Loading is most of a start: each chunk costs two file reads, and each function costs its bytecode.
const COMMAND_CHUNKS = [
  deferred("replays", /@noble.hashes|common.fingerprint|kernel.(replay|gestures|keyed-rng)\.ts/),
  deferred(
    "records",
    /valibot|common.checked-data|kernel.(replay-file|replay-shapes|shapes)|store.record-formats/,
  ),
  deferred("asian-encodings", /multi-byte\.encodings\.json/),
  deferred("character-widths", /get-east-asian-width/),
  deferred("snake-bot", /games.snake.bot/),
  deferred("snake-arena", /games.snake.arena/),
  deferred("tetris-bot", /games.tetris.bot/),
  deferred("tetris-battle", /games.tetris.battle/),
  deferred("wordsearch-race", /games.wordsearch.(bot|race)/),
  deferred("random-bot", /search.(random-bot|lookahead|turns|press-counters)/),
  deferred("pixels", /terminal.drawing.(cell-pixels|draw-pixels|draw-miniature)/),
  deferred("dialogs", /terminal.arcade.(dialogs|level-page|text-entry)|arcade.announcements/),
  deferred("menu", /terminal.arcade.menu-scene/),
  deferred("typed-moves", /kernel.typed-moves/),
  deferred("frame-text", /rooms.play.frame-text/),
  deferred("recording", /cli.(shell-word|playing.recorder)|store.output-file/),
  deferred("stored-liscript", /liscript.stored.(?!format)/),
  // What nearly every command needs.
  { name: "start", tags: ["$initial"], priority: 3 },
  {
    name: "basics",
    test: /src.(common.(text|clamp|size)|kernel.rng|cli.flags)\.ts|drawing.(pen|picture)\.ts/,
    priority: 2,
  },
  // What every screen needs.
  {
    name: "screen",
    test: /src.cli.playing.arcade\.ts|\b(run-scenes|saves|widgets)\.ts/,
    priority: 1,
  },
  // What every game needs.
  {
    name: "match",
    test: /src.cli.playing.(game-argument|seats)\.ts|\bplay-scene\.ts|src.kernel.sprite\.ts/,
  },
];

// The command is CommonJS because Node's ES module loader alone takes a third of a bare start-up.
const BUNDLES = [
  {
    input: {
      index: "src/index.ts",
      liscript: "src/hosts/embed/index.ts",
      terminal: "src/cli/terminal-entry.ts",
      browser: "src/playground/mount.ts",
    },
    plugins: [withGenerated],
    // The catalogue loads games on demand, which gains nothing where all of them are exported.
    checks: { ineffectiveDynamicImport: false },
    output: { dir: "dist", format: "esm" },
  },
  { input: "src/cli/launcher.ts", output: { file: manifest.bin.playfold, format: "cjs" } },
  { input: "src/cli/modules/importer.ts", output: { file: "dist/importer.cjs", format: "cjs" } },
  {
    input: "src/cli/main.ts",
    external: [
      // It holds native code for each system, which npm chooses at installation.
      ...Object.keys(manifest.dependencies),
      "libsql/promise",
      // Discord's library loads it only for compression, which we leave off.
      "zlib-sync",
    ],
    // Telegram's library looks for the browser's storage, and Node 26 warns of that.
    transform: { ...SHARED.transform, define: { localStorage: "undefined" } },
    plugins: [
      withoutCommandersChildProcess,
      withUnicodeTableInline,
      withPdfkitsWebBuild,
      withDiscordsWebBuild,
    ],
    preserveEntrySignatures: false,
    output: {
      dir: "dist/command",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      minify: true,
      codeSplitting: { groups: COMMAND_CHUNKS },
    },
  },
];

// PDFs embed these. src/cli/words/font-files.ts reads them from dist/fonts.
const FONTS = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name) =>
  resolve("node_modules/dejavu-fonts-ttf/ttf", name),
);

/** Some packages have their licence only in the comment that begins their code. */
function noticeAtopCode(folder, main = "index.js") {
  const path = join(folder, main);
  const code = statSync(path, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(path, "utf8")
    : "";
  const [comment = ""] = /^(\/\/.*\n)+/.exec(code) ?? [];
  return /copyright/i.test(comment) ? comment.replace(/^\/\/ ?/gm, "") : undefined;
}

/** For a page, by package. This licence takes a link in place of its text, which is 18 KB. */
const BRIEF_NOTICES = {
  "naughty-words": `List of Dirty, Naughty, Obscene, and Otherwise Bad Words, (c) Shutterstock, Inc.
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
Licensed under CC BY 4.0, which gives no warranty: https://creativecommons.org/licenses/by/4.0/`,
};

function licenceNotices(modules, briefNotices = {}) {
  const folders = modules.flatMap(
    (path) => path.match(/^[^\0]*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license, main } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8") : noticeAtopCode(folder, main);
    return `== ${name} ==\n\n${briefNotices[name] ?? text ?? license}\n`;
  });
}

const modulesIn = ({ output }) => output.flatMap((chunk) => chunk.moduleIds ?? []);

/** What exported pages are made from: those of cartridges, and those of modules. */
async function buildPageParts() {
  const players = [
    ["cartridge-player.ts", "dist/page"],
    ["module-player.ts", "dist/module-page"],
  ];
  const results = [];
  for (const [entry, folder] of players) {
    const player = await buildPlayer(entry, folder);
    const notices = [readFileSync("LICENSE"), ...licenceNotices(modulesIn(player))];
    writeFileSync(join(folder, "licences.txt"), notices.join("\n"));
    results.push(player);
  }
  const libraries = { library: "src/index.ts", basics: "src/playground/library-basics.ts" };
  for (const [name, entry] of Object.entries(libraries)) {
    const library = await buildPageLibrary(entry, `dist/module-page/${name}.js`);
    const notices = licenceNotices(modulesIn(library), BRIEF_NOTICES);
    writeFileSync(`dist/module-page/${name}-licences.txt`, notices.join("\n"));
  }
  return results;
}

export async function buildPackage() {
  rmSync("dist", { recursive: true, force: true });
  // The entry `playfold/browser` holds a player, so those come first.
  const results = await buildPageParts();
  results.push(...(await build(BUNDLES.map((bundle) => ({ ...SHARED, ...bundle })))));
  results.push(...(await buildWeb()));
  chmodSync(manifest.bin.playfold, 0o755);
  for (const font of FONTS) cpSync(font, join("dist/fonts", basename(font)));
  const modules = results.flatMap(modulesIn);
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licenceNotices([...modules, ...FONTS]).join("\n"));
  cpSync("dist/THIRD-PARTY-LICENSES.txt", "dist/web/licences.txt");
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
