// A folder of JSON files, one for each record. No process reads a file to change a part of it,
// so any number of them can share the folder without a lock.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { NewerFormatError } from "../common/checked-data.ts";
import { UserError } from "../common/user-error.ts";
import { describeFileError } from "./file-error.ts";
import type { Records } from "./record-storage.ts";
import { writeAtomically } from "./write-atomically.ts";

const EXTENSION = ".json";

export class RecordFolder implements Records {
  readonly #path: string;
  readonly #report: (trouble: string) => void;

  constructor(path: string, report: (trouble: string) => void) {
    this.#path = path;
    this.#report = report;
  }

  pathOf(id: string): string {
    return join(this.#path, id + EXTENSION);
  }

  ids(): string[] {
    const names = this.#attempt(`read ${this.#path}`, () => readdirSync(this.#path)) ?? [];
    return names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length));
  }

  read<T>(id: string, parse: (text: string) => T): T | null {
    const path = this.pathOf(id);
    const text = this.#attempt(`read ${path}`, () => readFileSync(path, "utf8"));
    if (text === null) return null;
    try {
      return parse(text);
    } catch (error) {
      if (error instanceof NewerFormatError) this.#report(`${path}: ${error.message}`);
      else if (error instanceof UserError) this.setAside(id, error.message);
      else throw error;
      return null;
    }
  }

  write(id: string, text: string): boolean {
    try {
      mkdirSync(this.#path, { recursive: true });
      writeAtomically(this.pathOf(id), text);
      return true;
    } catch (error) {
      this.#report(`cannot write in ${this.#path}: ${describeFileError(error)}`);
      return false;
    }
  }

  remove(id: string): void {
    this.#attempt(`remove ${this.pathOf(id)}`, () => rmSync(this.pathOf(id)));
  }

  setAside(id: string, reason: string): void {
    const path = this.pathOf(id);
    const aside = `${path}.damaged-${Date.now()}`;
    this.#attempt(`set aside ${path}`, () => {
      renameSync(path, aside);
      this.#report(`a damaged file was set aside as ${aside}: ${reason}`);
    });
  }

  /** A missing file is no trouble: nothing was stored yet, or another process got there first. */
  #attempt<T>(job: string, act: () => T): T | null {
    try {
      return act();
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      if (!isMissing) this.#report(`cannot ${job}: ${describeFileError(error)}`);
      return null;
    }
  }
}
