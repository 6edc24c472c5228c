// Writing the files that users name.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, format, parse } from "node:path";
import { UserError } from "../common/user-error.ts";
import { describeFileError } from "./file-error.ts";
import { writeAtomically } from "./write-atomically.ts";

function writing(path: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${describeFileError(error)}`);
  }
}

/** Finds out before the work is done that its result would have nowhere to go, or replace an input. */
export function checkWritable(path: string, inputs: readonly string[]): void {
  writing(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    const isSameFile = (input: string): boolean => {
      const read = statSync(input, { throwIfNoEntry: false });
      return read?.isFile() === true && read.ino === existing?.ino && read.dev === existing.dev;
    };
    if (inputs.some(isSameFile)) throw new Error("this command reads it");
    accessSync(existing ? path : dirname(path), constants.W_OK);
  });
}

/** The path itself, or else the first that is free with a number from 2 before its ending. */
export function unusedPath(path: string): string {
  const { dir, name, ext } = parse(path);
  let unused = path;
  for (let number = 2; existsSync(unused); number++)
    unused = format({ dir, name: `${name}-${number}`, ext });
  return unused;
}

export function makeOutputFolder(path: string): void {
  writing(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isDirectory()) throw new Error("it is not a folder");
    mkdirSync(path, { recursive: true });
  });
}

export function writeOutputFile(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    // A device or a pipe is written to, and a link is followed; neither may be replaced.
    if (!existsSync(path)) writeAtomically(path, content);
    else if (statSync(path).isFile()) writeAtomically(realpathSync(path), content);
    else writeFileSync(path, content);
  });
}
