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
    // It holds native code for each system, which npm chooses at installation.
    external: Object.keys(manifest.dependencies),
    // Telegram's library looks for the browser's storage, and Node 26 warns of that.
    transform: { ...SHARED.transform, define: { localStorage: "undefined" } },
    plugins: [withoutCommandersChildProcess, withUnicodeTableInline],
    output: {
      dir: "dist/command",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      minify: true,
      // Each chunk costs two file reads, so what every screen needs comes as one, and what every game needs as another.
      codeSplitting: {
        groups: [
          { name: "start", tags: ["$initial"], priority: 2 },
          {
            name: "screen",
            test: /src.cli.playing.arcade\.ts|(run-scenes|menu-scene)\.ts/,
            priority: 1,
          },
          {
            name: "match",
            test: /src.cli.playing.(game-argument|recorder)\.ts|play-scene\.ts|src.kernel.sprite\.ts|src.common.size\.ts/,
          },
        ],
      },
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

function licenceNotices(modules) {
  const folders = modules.flatMap(
    (path) => path.match(/^[^\0]*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license, main } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8") : noticeAtopCode(folder, main);
    return `== ${name} ==\n\n${text ?? license}\n`;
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
  const library = await buildPageLibrary("dist/module-page/library.js");
  writeFileSync(
    "dist/module-page/library-licences.txt",
    licenceNotices(modulesIn(library)).join("\n"),
  );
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
