// Reading a cartridge from its file, once or whenever that changes.

import { statSync } from "node:fs";
import { parse } from "node:path";
import { type Cartridge, type LoadedCartridge, loadCartridge } from "../../cartridge/cartridge.ts";
import { CartridgeError } from "../../cartridge/faults.ts";
import { UserError } from "../../common/user-error.ts";
import type { WatchPlan } from "../../hosts/terminal/arcade/watch-scene.ts";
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

export async function readCartridge(path: string): Promise<LoadedCartridge> {
  const source = await readSource(path);
  return failingOnFault(() => loadCartridge(source, fileName(path)));
}

/** The game, or the reason why the file holds none. */
async function readVersion(path: string): Promise<Cartridge | string> {
  try {
    return loadCartridge(await readSource(path), path);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** It changes whenever the file is saved. */
function stampOf(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return [ino, size, mtimeMs, ctimeMs].join();
}

/**
 * Gives the file's first version, and a way to hear of each later one. Polling follows the name, and so
 * survives editors that save by renaming a new file. The stamp is taken before the reading, so that no
 * save falls between the two.
 */
export async function watchVersions(path: string): Promise<Pick<WatchPlan, "first" | "watch">> {
  let stamp = stampOf(path);
  const watch: WatchPlan["watch"] = (changed) => {
    let latest = 0;
    const timer = setInterval(async () => {
      if (stampOf(path) === stamp) return;
      stamp = stampOf(path);
      const reading = ++latest;
      const version = await readVersion(path);
      if (reading === latest) changed(version);
    }, POLL_MILLISECONDS);
    return () => {
      latest++;
      clearInterval(timer);
    };
  };
  return { first: await readVersion(path), watch };
}
