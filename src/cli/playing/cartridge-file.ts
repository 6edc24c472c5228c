// Reading a cartridge from its file, once or whenever that changes.

import { statSync } from "node:fs";
import { parse } from "node:path";
import { type Cartridge, type LoadedCartridge, loadCartridge } from "../../cartridge/cartridge.ts";
import { CartridgeError } from "../../cartridge/faults.ts";
import { UserError } from "../../common/user-error.ts";
import type { WatchPlan } from "../../hosts/terminal/arcade/watch-scene.ts";
import type { Source } from "../../liscript/tooling.ts";
import { fileName, readTextFile } from "../../store/text-file.ts";
import { ProgramFailed } from "../failure.ts";
import { type Packing, withUsedFiles } from "../used-files.ts";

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

/** With all that it uses. Throws a UserError. */
export function packedSource(text: string, path: string, packing?: Packing): Source {
  const name = fileName(path);
  const packed = withUsedFiles({ name, text }, packing);
  if (typeof packed !== "string") throw new CartridgeError(packed);
  return { name, text: packed };
}

function cartridgeIn(text: string, path: string, packing?: Packing): LoadedCartridge {
  const source = packedSource(text, path, packing);
  return loadCartridge(source.text, source.name);
}

export async function readCartridge(path: string): Promise<LoadedCartridge> {
  const source = await readSource(path);
  return failingOnFault(() => cartridgeIn(source, path));
}

/** It changes whenever the file is saved, made or removed. */
function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return "";
  }
}

/**
 * The game, or the reason why the file holds none. `stamps` gets the stamp of each file that it needs,
 * taken before the reading, so that no save falls between the two.
 */
async function readVersion(path: string, stamps: Map<string, string>): Promise<Cartridge | string> {
  const onFile = (file: string): void => void stamps.set(file, stampOf(file));
  try {
    onFile(path);
    return cartridgeIn(await readSource(path), path, { onFile });
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/**
 * Gives the game's first version, and a way to hear of each later one, whether its own file or a used one
 * was saved. Polling follows the names, and so survives editors that save by renaming a new file.
 */
export async function watchVersions(path: string): Promise<Pick<WatchPlan, "first" | "watch">> {
  let stamps = new Map<string, string>();
  const watch: WatchPlan["watch"] = (changed) => {
    let latest = 0;
    const timer = setInterval(async () => {
      if ([...stamps].every(([file, stamp]) => stampOf(file) === stamp)) return;
      stamps = new Map();
      const reading = ++latest;
      const version = await readVersion(path, stamps);
      if (reading === latest) changed(version);
    }, POLL_MILLISECONDS);
    return () => {
      latest++;
      clearInterval(timer);
    };
  };
  return { first: await readVersion(path, stamps), watch };
}
