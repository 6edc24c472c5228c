// A file together with those of the visitor's files that it uses. A name such as maze/art puts a file in a folder.
import { looksLikeCartridge } from "../../../../cartridge/recognise.ts";
import { Fault } from "../../../../liscript/extending.ts";
import { plainReport } from "../../../../liscript/running.ts";
import {
  type Edition,
  editionOfFile,
  nameBeside,
  packUses,
  type Source,
  UseFault,
} from "../../../../liscript/tooling.ts";
import { errorProblem, type Problem } from "../problems.ts";
import { type Document, type Documents, fileOf, sourceOf } from "./documents.ts";

export interface Program {
  /** With the used files packed in, unless there is a problem. */
  readonly source: Source;
  readonly edition: Edition;
  readonly used: readonly Document[];
  /** A use that cannot be followed. */
  readonly problem: Problem | undefined;
  /** Some of it came by a link, and may not run yet. */
  readonly isHeld: boolean;
}

/** For a text that is no whole file, such as an entry in the REPL. */
export function programIn(source: Source, edition: Edition, { all }: Documents): Program {
  const used: Document[] = [];
  const readFile = (path: string): string => {
    const found = all.find((document) => fileOf(document) === nameBeside(source.name, path));
    if (!found) throw new Fault("you have no such file; make it with New, or add it with Open");
    used.push(found);
    return found.text;
  };
  let { text } = source;
  let problem: Problem | undefined;
  try {
    text = packUses(source, readFile, edition);
  } catch (thrown) {
    if (!(thrown instanceof UseFault)) throw thrown;
    problem = errorProblem(plainReport(thrown, thrown.position));
  }
  const isHeld = used.some((document) => document.isHeld);
  return { source: { name: source.name, text }, edition, used, problem, isHeld };
}

/** A page asks at every paint, and the files seldom change between two. */
const remembered = new WeakMap<Document, { readonly version: number; readonly program: Program }>();

export function programOf(document: Document, documents: Documents): Program {
  const { version } = documents;
  const known = remembered.get(document);
  if (known?.version === version) return known.program;
  const found = programIn(sourceOf(document), editionOfFile(document.text), documents);
  const program = { ...found, isHeld: found.isHeld || document.isHeld };
  remembered.set(document, { version, program });
  return program;
}

/** The game that uses this file, so that it can play while its art is edited; or else the file itself. */
export function mainFileFor(document: Document, documents: Documents): Document {
  const usersOf = (used: Document): Document[] =>
    documents.all.filter((other) => programOf(other, documents).used.includes(used));
  const games = usersOf(document).filter(
    (user) =>
      usersOf(user).length === 0 && looksLikeCartridge(programOf(user, documents).source.text),
  );
  return games.toSorted((left, right) => right.changed - left.changed)[0] ?? document;
}
