// What `export --to html` does with a game in JavaScript or TypeScript.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "es-module-lexer";
import { toBase85 } from "../../common/base85.ts";
import { type PageModule, pageForModules } from "../../hosts/web/exported-page.ts";
import { startMatch, viewMatch } from "../../kernel/match.ts";
import { checkWritable } from "../../store/output-file.ts";
import { loadGameModule } from "../modules/load-module.ts";
import { packagePath } from "../package-files.ts";
import { writePage } from "./html.ts";
import { LIBRARY, moduleGraph } from "./module-graph.ts";

const built = (name: string): string =>
  readFileSync(packagePath(`dist/module-page/${name}`), "utf8");

type Library = "basics" | "library";

/** The smaller one, if it has all of these names. */
function libraryWith(names: readonly string[]): Library {
  const [, exports] = parse(built("basics.js"));
  return names.every((name) => exports.some(({ n }) => n === name)) ? "basics" : "library";
}

function packed(library: Library): PageModule {
  const code = toBase85(gzipSync(built(`${library}.js`), { level: 9 }));
  return { specifier: LIBRARY, code, isPacked: true };
}

/** Gives a line for the user. */
export async function exportModule(path: string, output: string): Promise<string> {
  const game = await loadGameModule(path);
  // A fault in the first frame is better met here than in the page.
  viewMatch(startMatch(game, { seed: 1 }), 0);
  const { files, paths, libraryNames } = await moduleGraph(path);
  checkWritable(output, paths);
  const library = libraryNames && libraryWith(libraryNames);
  const modules = library ? [...files, packed(library)] : files;
  const part = (name: string): string =>
    built(name) + (name === "licences.txt" && library ? built(`${library}-licences.txt`) : "");
  return writePage(output, pageForModules(game.title, modules, part));
}
