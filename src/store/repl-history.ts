// The REPL's earlier entries, kept between runs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { checkFormat, checkShape, parseJson } from "../common/checked-data.ts";
import { RecordFolder } from "./record-folder.ts";

const FORMAT = "playfold-repl-history";
const VERSION = 1;
const RECORD = "history";

const MOST_ENTRIES = 1000;
const MOST_CHARACTERS = 1_000_000;
/** One pasted program must not push out everything else. */
const LONGEST_KEPT_ENTRY = 100_000;

function parseHistory(text: string): string[] {
  const data = parseJson(text);
  checkFormat(data, FORMAT, VERSION);
  return checkShape(v.object({ entries: v.array(v.string()) }), data).entries;
}

/** An entry that is repeated moves to the end, and the oldest make room. */
function withEntry(entries: readonly string[], entry: string): string[] {
  const all = [...entries.filter((earlier) => earlier !== entry), entry].slice(-MOST_ENTRIES);
  let characters = all.reduce((sum, { length }) => sum + length, 0);
  while (characters > MOST_CHARACTERS && all.length > 1) characters -= all.shift()?.length ?? 0;
  return all;
}

/** Trouble with the file is reported once, and the history goes on in memory. */
export class ReplHistory {
  /** Oldest first. */
  entries: readonly string[];
  readonly #folder: RecordFolder;
  #isKept = true;
  #hasReported = false;

  constructor(dataFolder: string, report: (trouble: string) => void) {
    this.#folder = new RecordFolder(join(dataFolder, "repl"), (trouble) => {
      if (!this.#hasReported) report(trouble);
      this.#hasReported = true;
    });
    this.entries = this.#read();
  }

  add(entry: string): void {
    this.entries = withEntry(this.entries, entry);
    if (!this.#isKept || entry.length > LONGEST_KEPT_ENTRY) return;
    // It is read again, since another REPL may have added to it.
    const entries = withEntry(this.#read(), entry);
    const text = JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1);
    this.#isKept &&= this.#folder.write(RECORD, text);
  }

  #read(): string[] {
    const entries = this.#folder.read(RECORD, parseHistory);
    // A damaged file has been set aside. One that is still there is newer or not ours to read.
    if (!entries && existsSync(this.#folder.pathOf(RECORD))) this.#isKept = false;
    return entries ?? [];
  }
}
