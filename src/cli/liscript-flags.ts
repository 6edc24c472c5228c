// What `run` and `repl` share: the limits, and reading a program.

import { getHeapStatistics } from "node:v8";
import type { Command } from "commander";
import { UserError } from "../common/user-error.ts";
import type { LiscriptOptions } from "../hosts/embed/liscript.ts";
import { type Edition, FIRST_EDITION, NEWEST_EDITION, type Source } from "../liscript/tooling.ts";
import { seedFlag, wholeNumber } from "./flags.ts";

export interface LiscriptFlags {
  readonly edition?: Edition;
  readonly seed?: number;
  readonly fuel?: number;
  readonly memory?: number;
  readonly compile?: boolean;
}

const DEFAULT_MEGABYTES = 512;
const MOST_FILE_MEGABYTES = 8;

export function addLiscriptFlags(command: Command): Command {
  return command
    .option(
      "--edition <n>",
      `the edition of code that has no (edition N) line (default: 1, but ${NEWEST_EDITION} for what is typed in the REPL)`,
      wholeNumber(FIRST_EDITION, NEWEST_EDITION),
    )
    .addOption(seedFlag("seed every random generator that the program does not seed"))
    .option(
      "--fuel <steps>",
      "end an evaluation that takes more steps (default: no limit)",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--memory <MB>",
      `end an evaluation that needs more memory (default: up to ${DEFAULT_MEGABYTES})`,
      wholeNumber(1, 2 ** 20),
    )
    .option("--no-compile", "never generate JavaScript for hot code");
}

export function liscriptOptions({
  edition,
  seed,
  fuel,
  memory,
  compile,
}: LiscriptFlags): LiscriptOptions {
  // Our limit must be met well before Node's, which ends the process.
  const heap = getHeapStatistics().heap_size_limit / 2 ** 20;
  const most = Math.floor(heap / 2);
  if (memory !== undefined && memory > most) {
    throw new UserError(
      `--memory can be at most ${most} here; for more, set NODE_OPTIONS=--max-old-space-size=${2 * memory}`,
    );
  }
  return {
    edition,
    seed,
    fuel,
    compile,
    memoryMegabytes: memory ?? Math.min(DEFAULT_MEGABYTES, Math.floor(heap / 5)),
  };
}

export async function readProgram(path: string): Promise<Source> {
  const { fileName, readTextFile } = await import("../store/text-file.ts");
  return {
    name: fileName(path),
    text: await readTextFile(path, { maxMegabytes: MOST_FILE_MEGABYTES }),
  };
}
