// Loading a module that the user has named. Nothing else ever causes a user's JavaScript to run.
import { spawnSync } from "node:child_process";
import { Console } from "node:console";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { REGISTRY } from "../../catalog.ts";
import { CodeError, UserError } from "../../common/user-error.ts";
import type { Game } from "../../kernel/game.ts";
import { isError, type Origin, thrownIn } from "../../modules/faults.ts";
import { gameIn } from "../../modules/guard-game.ts";
import { readTextFile } from "../../store/text-file.ts";
import { packagePath } from "../package-files.ts";

export interface LoadedModule {
  readonly exports: Readonly<Record<string, unknown>>;
  readonly origin: Origin;
}

const MAX_MEGABYTES = 16;
const IMPORTER = fileURLToPath(packagePath("dist/importer.cjs"));
const ENTRIES = {
  playfold: packagePath("dist/index.js").href,
  "playfold/liscript": packagePath("dist/liscript.js").href,
};

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);

export function readModule(path: string): Promise<string> {
  return readTextFile(path, { maxMegabytes: MAX_MEGABYTES });
}

/** A file's path or URL, from the current folder if it lies in that. */
export function shortPath(file: string): string {
  const path = file.startsWith("file:") ? fileURLToPath(file) : file;
  const near = relative(".", path);
  return near.startsWith("..") ? path : near;
}

/** A line of a stack trace, or the heading that Node gives a syntax error. */
const PLACE =
  /^(?:\s+at (?:async )?(?:.*? \()?)?((?:file:\/\/|\/|[A-Z]:\\).*?)(:\d+(?::\d+)?)\)?$/gm;

function placeIn(stack: string): string | undefined {
  const own = fileURLToPath(packagePath("dist/"));
  for (const [, file = "", position] of stack.matchAll(PLACE)) {
    const path = file.startsWith("file:") ? fileURLToPath(file) : file;
    if (isAbsolute(path) && !path.startsWith(own)) return shortPath(path) + position;
  }
  return undefined;
}

/** Node tells where a syntax error is only when it dies of it. No code runs before such an error. */
function placeOfSyntaxError(url: string): string | undefined {
  const script = `const importer = require(process.argv[1]);
    importer.offerEntries(${JSON.stringify(ENTRIES)});
    importer.importModule(process.argv[2]);`;
  const flags = [...process.execArgv.filter((flag) => flag.endsWith("-types")), "--no-warnings"];
  const options = { encoding: "utf8", timeout: 10_000 } as const;
  return placeIn(
    spawnSync(process.execPath, [...flags, "-e", script, IMPORTER, url], options).stderr,
  );
}

function needsNewerNode(file: string): UserError {
  return new UserError(
    `${file} is TypeScript, which this Node (${process.version}) does not run; use Node 22.18 or later, or compile it to JavaScript`,
  );
}

function loadingError(thrown: unknown, url: string, origin: Origin): Error {
  if (!isError(thrown)) return thrownIn(origin, "loading it", thrown);
  const { code, message, name, stack } = thrown as NodeJS.ErrnoException;
  if (code === "ERR_UNKNOWN_FILE_EXTENSION" && isTypeScript(message))
    return needsNewerNode(shortPath(message.replace(/^.*? for /, "")));
  if (code === "ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING")
    return new UserError(
      `${origin.name}: Node runs no TypeScript under node_modules; copy it elsewhere`,
    );
  const place = placeIn(String(stack));
  if (name !== "SyntaxError" && (place || !code)) return thrownIn(origin, "loading it", thrown);
  const [summary] = message.split("\n");
  if (name !== "SyntaxError") return new UserError(`${origin.name} cannot be loaded: ${summary}`);
  const advice = message.includes("does not provide an export")
    ? '. A type needs "import type".'
    : "";
  return new CodeError(
    `${place ?? placeOfSyntaxError(url) ?? origin.name}: SyntaxError: ${summary}${advice}`,
  );
}

let importer: typeof import("./importer.ts") | undefined;

function prepareImporter(): NonNullable<typeof importer> {
  // Node's remarks on stripping types, or on a package.json without a type, are nothing to act on here.
  process.removeAllListeners("warning");
  // Standard output is for results.
  globalThis.console = new Console(process.stderr);
  const loaded: NonNullable<typeof importer> = createRequire(IMPORTER)(IMPORTER);
  loaded.offerEntries(ENTRIES);
  return loaded;
}

/** Throws a UserError or a CodeError. */
export async function loadModule(path: string): Promise<LoadedModule> {
  if (/x$/i.test(path))
    throw new UserError(`${path} is JSX, which Node does not run; compile it to JavaScript`);
  await readModule(path);
  if (isTypeScript(path) && !(process.features as { typescript?: unknown }).typescript)
    throw needsNewerNode(path);
  const origin = { name: path, placeIn };
  const url = pathToFileURL(realpathSync(path)).href;
  importer ??= prepareImporter();
  try {
    const exports = await importer.importModule(url);
    // What TypeScript compiles to CommonJS has all its exports inside the default one.
    const inner = exports.default as Record<string, unknown> | undefined;
    return { exports: inner?.__esModule ? inner : exports, origin };
  } catch (thrown) {
    throw loadingError(thrown, url, origin);
  }
}

/** Scores and saves are filed under "ID_...", on disks that may ignore case. */
function isTaken(id: string): boolean {
  const [stem] = id.toLowerCase().split("_");
  return [...REGISTRY.games, ...REGISTRY.families].some((listed) => listed.id === stem);
}

/** Throws a UserError or a CodeError. */
export async function loadGameModule(path: string): Promise<Game> {
  const { exports, origin } = await loadModule(path);
  const game = gameIn(exports, origin);
  const { id, earlierRules = [] } = game;
  if (isTaken(id))
    throw new UserError(
      `${path}: the id "${id}" is kept for a game of Playfold's own; choose another`,
    );
  if (earlierRules.some((rules) => rules.id !== id))
    throw new UserError(`${path}: each of earlierRules should have the id "${id}"`);
  return game;
}
