// (use "art.liscript"). A host that has files packs them into one text, and evaluation reads only
// that, so whatever keeps the text, such as a replay, keeps every file.
import type { Edition } from "../editions.ts";
import { LIMITS } from "../limits.ts";
import { Fault } from "../values/fault.ts";
import { form } from "../values/forms.ts";
import { filesIn, headingFor } from "../values/packed.ts";
import { type Position, positionIn, type Source } from "../values/place.ts";
import { type List, OK, Pair, placedPair, placeOf, type Value } from "../values/values.ts";
import { editionOfFile, markedEdition, markIn } from "./mark.ts";
import { type ReadOptions, read, SyntaxFault } from "./reader.ts";
import { isDefiner, isUnclosed, type Token, tokensOf } from "./tokens.ts";

export const USE_NAME = "use";
const USE_SINCE: Edition = 2;

/** Most texts can be passed over without reading their tokens. */
const MAY_HAVE_USE = /[(;]\s*use[\s";]/;

const NOT_AT_HAND =
  "only one text was given here. The playfold command and the workbench find used files; a program passes them to packFiles";

interface Use {
  /** As it is written. */
  readonly name: string;
  /** The offset of its parenthesis. */
  readonly start: number;
}

/** Those at the top level. A file that defines `use` for itself has none. */
function usesIn(text: string): Use[] {
  const uses: Use[] = [];
  let depth = 0;
  let recent: (Token | undefined)[] = [];
  for (const token of MAY_HAVE_USE.test(text) ? tokensOf(text) : []) {
    if (token.kind === "comment") continue;
    const [name, head, open, before] = recent;
    if (token.text === USE_NAME && name && isDefiner(name.text)) return [];
    if (token.kind === "open") depth++;
    const endsTopForm = token.kind === "close" && --depth === 0;
    const isUse = open?.kind === "open" && head?.text === USE_NAME && name?.kind === "string";
    if (endsTopForm && isUse && before?.kind !== "quote")
      uses.push({ name: name.text.slice(1, -1), start: open.start });
    recent = [token, name, head, open];
  }
  return uses;
}

/** The path from the main file's folder of a file that the one at `user` names. Throws a Fault. */
function pathOf(name: string, user: string): string {
  if (!name.endsWith(".liscript")) throw new Fault("its name must end in .liscript");
  if (/^[/~]|[\\:;\p{Cc}]/u.test(name))
    throw new Fault(
      'name it from this file\'s folder, such as "art.liscript" or "lib/art.liscript"',
    );
  const parts = user.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === ".." && parts.pop() === undefined)
      throw new Fault("it is outside the main file's folder");
    if (!["", ".", ".."].includes(part)) parts.push(part);
  }
  return parts.join("/");
}

/** What a walk through the uses needs from whoever has the files. */
interface Shelf<Result> {
  /** The main file's own path, so that a use of it is known to be a circle. */
  readonly mainPath: string;
  /** Throws a Fault that says why there is none. */
  textOf(path: string): string;
  /** `used` has what each use, by its offset, has led to. A file's second use leads to nothing. */
  visit(path: string, used: ReadonlyMap<number, Result | undefined>): Result;
  /** What to throw for a use that will not do. */
  faultAt(path: string, offset: number, message: string): unknown;
}

/** Visits each file once, after the files that it uses. The main file's path is empty. */
function walkUses<Result>(shelf: Shelf<Result>, edition: Edition): Result {
  const seen = new Set<string>();
  const open = (path: string, chain: readonly string[]): string => {
    if (chain.includes(path)) {
      const circle = [...chain.slice(chain.indexOf(path)), path].join(" uses ");
      throw new Fault(`files cannot use each other in a circle: ${circle}`);
    }
    if (seen.has(path)) return "";
    if (seen.add(path).size > LIMITS.usedFiles)
      throw new Fault(`a program can use at most ${LIMITS.usedFiles} files`);
    const text = shelf.textOf(path);
    const { number = edition } = markIn(text) ?? {};
    if (number === edition) return text;
    throw new Fault(`it is in edition ${number}, and this file is in edition ${edition}`);
  };
  const walk = (path: string, text: string, chain: readonly string[]): Result => {
    const used = new Map<number, Result | undefined>();
    for (const { name, start } of usesIn(text)) {
      let usedPath: string;
      let usedText: string;
      try {
        usedPath = pathOf(name, path);
        const isNew = !seen.has(usedPath);
        usedText = open(usedPath, chain);
        used.set(start, undefined);
        if (!isNew) continue;
      } catch (thrown) {
        if (!(thrown instanceof Fault)) throw thrown;
        throw shelf.faultAt(path, start, `cannot use ${name}: ${thrown.message}`);
      }
      used.set(start, walk(usedPath, usedText, [...chain, usedPath]));
    }
    return shelf.visit(path, used);
  };
  return walk("", shelf.textOf(""), [shelf.mainPath]);
}

/** A use that cannot be followed. */
export class UseFault extends Fault {
  readonly position: Position;

  constructor(message: string, position: Position) {
    super(message, "syntax");
    this.position = position;
  }
}

/** Gives a file's text by its path from the main file's folder, or else throws a Fault that says why not. */
export type ReadFile = (path: string) => string;

/** A comment that is left open would swallow the heading of the next file. */
function closed(text: string): string {
  let last: Token | undefined;
  for (last of tokensOf(text));
  return last?.kind === "comment" && isUnclosed(last) ? `${text};` : text;
}

/** The text of each file in a packed text, by its path. The main file's path is empty. */
export function unpackFiles(text: string): Map<string, string> {
  if (editionOfFile(text) < USE_SINCE) return new Map([["", text]]);
  return new Map(filesIn(text).map(({ path, start, end }) => [path, text.slice(start, end)]));
}

/**
 * One text that holds the source and all that it uses. A source that uses nothing, or is packed
 * already, is given back as it is. `unmarked` is its edition unless it has a mark. Throws a UseFault.
 */
export function packUses(source: Source, readFile: ReadFile, unmarked: Edition = 1): string {
  const edition = markedEdition(source.text) ?? unmarked;
  if (edition < USE_SINCE || filesIn(source.text).length > 1) return source.text;
  const texts = new Map([["", source.text]]);
  const packed = (): string =>
    Array.from(texts, ([path, text]) => (path && headingFor(path)) + closed(text)).join("");
  let length = source.text.length;
  const textOf = (path: string): string => {
    if (path === "") return source.text;
    const text = readFile(path);
    length += text.length;
    if (length > LIMITS.sourceLength)
      throw new Fault(`a program's files have at most ${LIMITS.sourceLength} characters in all`);
    if (filesIn(`\n${text}\n`).length > 1) throw new Fault("it is itself a pack of several files");
    texts.set(path, text);
    return text;
  };
  const faultAt = (path: string, offset: number, message: string): UseFault => {
    const text = packed();
    const { start = 0 } = filesIn(text).find((file) => file.path === path) ?? {};
    return new UseFault(message, positionIn({ name: source.name, text }, start + offset));
  };
  const mainPath = source.name.replace(/^.*[/\\]/, "");
  walkUses({ mainPath, textOf, faultAt, visit: () => undefined }, edition);
  return texts.size > 1 ? packed() : source.text;
}

/** The expression, with `replacement` for itself or for those of its elements that are uses. */
function spliced(expression: Value, replacement: (use: Value) => Value | undefined): Value {
  const whole = replacement(expression);
  if (whole !== undefined) return whole;
  const cells: Pair[] = [];
  for (let cell = expression; cell instanceof Pair; cell = cell.cdr) cells.push(cell);
  return cells.reduceRight(
    (rest: List, cell) => placedPair(replacement(cell.car) ?? cell.car, rest, placeOf(cell)),
    null,
  );
}

/** As `read`, with each file of a packed text in the place of its first use. Throws a SyntaxFault. */
export function readWithUses(source: Source, options: ReadOptions & { edition: Edition }): Value {
  const { text } = source;
  if (options.edition < USE_SINCE || !MAY_HAVE_USE.test(text)) return read(text, options);
  const files = new Map(filesIn(text).map((file) => [file.path, file]));
  const startOf = (path: string): number => files.get(path)?.start ?? 0;
  const textOf = (path: string): string => {
    const file = files.get(path);
    if (!file) throw new Fault(NOT_AT_HAND);
    return text.slice(file.start, file.end);
  };
  const visit = (path: string, used: ReadonlyMap<number, Value | undefined>): Value => {
    const [start, own] = [startOf(path), textOf(path)];
    const from = path === "" ? options.from : start + (markIn(own)?.end ?? 0);
    // Blanks stand for the files before it, so that its offsets are those of the packed text.
    const expression = read(" ".repeat(start) + own, { ...options, from });
    if (used.size === 0) return expression;
    return spliced(expression, (use) => {
      const place = use instanceof Pair && use.car === USE_NAME ? placeOf(use) : undefined;
      if (!place || !used.has(place.start - start)) return undefined;
      const body = new Pair(used.get(place.start - start) ?? null, new Pair(OK, null));
      return placedPair(form("begin"), body, place);
    });
  };
  const faultAt = (path: string, offset: number, message: string): SyntaxFault =>
    new SyntaxFault(message, startOf(path) + offset);
  return walkUses({ mainPath: "", textOf, visit, faultAt }, options.edition);
}
