// Reading the files of `solve` and `make`, and telling the user what was passed over.

import { type Command, Option } from "commander";
import { counted } from "../../common/text.ts";
import { blaming } from "../../common/user-error.ts";
import { fileName, readTextFile } from "../../store/text-file.ts";
import { parseDirections } from "../../words/directions.ts";
import { LIMITS } from "../../words/limits.ts";
import { describeNote, type Note } from "../../words/read/notes.ts";
import type { ReadOptions, Source } from "../../words/read/read-puzzle.ts";
import { readColumn } from "../../words/read/word-table.ts";
import { warn } from "../failure.ts";
import { ENCODING_ADVICE, encodingFlag } from "../flags.ts";

export interface ReadingFlags extends Pick<ReadOptions, "split" | "column"> {
  readonly encoding?: string;
}

const MAX_NOTES = 20;

export function directionsFlag(): Option {
  const examples = "such as E,S,SE; or horizontal, vertical, diagonal, forward";
  return new Option("--directions <list>", examples).argParser(parseDirections);
}

export function addReadingFlags(command: Command): Command {
  const split = new Option("--split <at>", "what parts one word from the next");
  return command
    .optionsGroup("Reading:")
    .addOption(encodingFlag())
    .addOption(split.choices(["lines", "spaces"]))
    .option("--column <n|heading|all>", "which column of a table holds the words", (text) =>
      blaming("--column", () => readColumn(text)),
    );
}

export async function readSource(path: string, { encoding }: ReadingFlags): Promise<Source> {
  const text = await readTextFile(path, {
    maxMegabytes: LIMITS.fileMegabytes,
    encoding,
    encodingAdvice: ENCODING_ADVICE,
  });
  return { name: fileName(path), text };
}

export function tellNotes(notes: readonly Note[]): void {
  for (const note of notes.slice(0, MAX_NOTES)) warn(describeNote(note));
  if (notes.length > MAX_NOTES) warn(`and ${counted(notes.length - MAX_NOTES, "more such note")}`);
}
