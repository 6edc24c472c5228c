// `playfold check`: plays a cartridge's examples, and then plays it at random until its first error.

import { type Command, Option } from "commander";
import { checkCartridge, type Failure, USUAL_PLAN } from "../../cartridge/checking/check.ts";
import { describeExamples, playExamples } from "../../cartridge/checking/examples.ts";
import { describeFailure, describeSuccess, doubtAbout } from "../../cartridge/checking/findings.ts";
import { UserError } from "../../common/user-error.ts";
import { printableLines } from "../../hosts/terminal/device/printable.ts";
import { recordMatch } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import { checkWritable, unusedPath, writeOutputFile } from "../../store/output-file.ts";
import { ProgramFailed, report, warn } from "../failure.ts";
import { seedFlag, wholeNumber } from "../flags.ts";
import { readCartridge, stemOf } from "../playing/cartridge-file.ts";
import { cartridgePath } from "../playing/game-names.ts";
import { shellWord } from "../shell-word.ts";

interface Flags {
  readonly seed: number;
  readonly games: number;
  readonly maxSteps: number;
  readonly record?: string;
  readonly for?: "numworks";
}

/** Gives a line for the user. A replay that cannot be written must not hide the game's error. */
function keepReplay({ match }: Failure, path: string): string {
  try {
    writeOutputFile(path, writeReplay(recordMatch(match)));
    return `To watch it: playfold replay ${shellWord(path)}`;
  } catch (error) {
    if (error instanceof UserError) return `There is no replay to watch: ${error.message}`;
    throw error;
  }
}

async function check(path: string, flags: Flags): Promise<void> {
  const cartridge = await readCartridge(path);
  if (flags.record !== undefined) checkWritable(flags.record, [path]);
  const trial = flags.for && (await import("../export/numworks.ts")).startTrial(cartridge, path);
  const examples = playExamples(cartridge);
  const verdict = describeExamples(examples);
  const misses = examples.flatMap(({ error }) => error?.message ?? []);
  if (misses.length > 0)
    throw new ProgramFailed([...cartridge.warnings(), ...misses, verdict].join("\n"));
  const result = checkCartridge(cartridge, { ...flags, afterGame: trial?.afterGame });
  for (const warning of cartridge.warnings()) report(warning);
  const { failure } = result;
  if (failure) {
    const replayPath = flags.record ?? unusedPath(`${stemOf(path)}-failure.json`);
    const advice = keepReplay(failure, replayPath);
    throw new ProgramFailed(
      [failure.match.outcome?.error, describeFailure(cartridge, failure), advice].join("\n"),
    );
  }
  const doubt = doubtAbout(cartridge, result);
  if (doubt) warn(doubt);
  const lines = [describeSuccess(cartridge, result), verdict, trial?.verdict()].filter(Boolean);
  process.stdout.write(`${printableLines(lines.join("\n"))}\n`);
}

export function define(command: Command): void {
  command
    .argument("<file>", "a game in Liscript")
    .addOption(seedFlag("that of the first game; the others follow on").default(USUAL_PLAN.seed))
    .option("--games <n>", "how many to play", wholeNumber(1, 1_000_000), USUAL_PLAN.games)
    .option(
      "--max-steps <n>",
      "ticks and moves in one game",
      wholeNumber(1, 1_000_000),
      USUAL_PLAN.maxSteps,
    )
    .option("--record <file>", "where a failure's replay goes (default: NAME-failure.json)")
    .addOption(
      new Option("--for <target>", "also try it there, and report its peak memory").choices([
        "numworks",
      ]),
    )
    .addHelpText("after", "\nExample:\n  playfold check catch.liscript --games 200")
    .action((name: string) => check(cartridgePath(name), command.opts()));
}
