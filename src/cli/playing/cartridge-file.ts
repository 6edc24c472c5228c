// Reading a cartridge from its file, once or whenever that changes.
import { unwatchFile, watchFile } from "node:fs";
import { parse } from "node:path";
import { type Cartridge, loadCartridge } from "../../cartridge/cartridge.ts";
import { CartridgeError } from "../../cartridge/faults.ts";
import { UserError } from "../../common/user-error.ts";
import { fileName, readTextFile } from "../../store/text-file.ts";
import { ProgramFailed } from "../failure.ts";

const MAX_MEGABYTES = 2;
const POLL_MILLISECONDS = 150;

export function readSource(path: string): Promise<string> {
  return readTextFile(path, { maxMegabytes: MAX_MEGABYTES });
}

/** What the files that are made from this one are named after. */
export function stemOf(path: string): string {
  return path === "-" ? "game" : parse(path).name;
}

/** A fault in the game is no wrong call, so it gets the status of a job that failed. */
export function failingOnFault<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof CartridgeError ? new ProgramFailed(error.message) : error;
  }
}

export async function readCartridge(path: string): Promise<Cartridge> {
  const source = await readSource(path);
  return failingOnFault(() => loadCartridge(source, fileName(path)));
}

/** The game, or the reason why the file holds none. */
export async function readVersion(path: string): Promise<Cartridge | string> {
  try {
    return loadCartridge(await readSource(path), path);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** Polling follows the name, and so survives editors that save by renaming a new file. */
export function watchVersions(
  path: string,
  changed: (version: Cartridge | string) => void,
): () => void {
  let latest = 0;
  watchFile(path, { interval: POLL_MILLISECONDS }, async () => {
    const reading = ++latest;
    const version = await readVersion(path);
    if (reading === latest) changed(version);
  });
  return () => {
    latest++;
    unwatchFile(path);
  };
}
