// `playfold check`: plays a cartridge at random, and reports its first error.

import { type Command, Option } from "commander";
import type { Cartridge } from "../../cartridge/cartridge.ts";
import { type CheckResult, checkCartridge, type Failure } from "../../cartridge/checking/check.ts";
import type { Step } from "../../cartridge/checking/random-player.ts";
import { positionOf } from "../../cartridge/state.ts";
import { counted, grouped } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { printableLines } from "../../hosts/terminal/device/printable.ts";
import { playerName } from "../../kernel/phrase.ts";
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

const MOST_STEPS_SHOWN = 30;

function describeStep(step: Step, hasSeveralPlayers: boolean): string {
  if (step === "tick") return "tick";
  const move = step.kind === "text" ? JSON.stringify(step.text) : "button" in step && step.button;
  return hasSeveralPlayers ? `${playerName(step.seat)} ${move}` : `${move}`;
}

/** Such as "tick x12, left, tick". */
function describeSteps({ match, steps }: Failure): string {
  const runs: { step: string; times: number }[] = [];
  for (const step of steps.map((each) => describeStep(each, match.setup.seats > 1))) {
    const last = runs.at(-1);
    if (last?.step === step) last.times++;
    else runs.push({ step, times: 1 });
  }
  const shown = runs.map(({ step, times }) => (times > 1 ? `${step} x${times}` : step));
  const cut = shown.length > MOST_STEPS_SHOWN ? ["...", ...shown.slice(-MOST_STEPS_SHOWN)] : shown;
  return cut.join(", ");
}

function failureReport(cartridge: Cartridge, failure: Failure): string {
  const { match, steps, stepsBefore } = failure;
  const shortening = stepsBefore > steps.length ? `, shortened from ${grouped(stepsBefore)}` : "";
  const story =
    steps.length === 0
      ? "before the first move."
      : `after ${counted(steps.length, "step")}${shortening}: ${describeSteps(failure)}`;
  const hasNoState = steps.length === 0 && positionOf(match.state).world === null;
  const state = hasNoState ? [] : [cartridge.describe(match.state, 300)];
  return [
    match.outcome?.error,
    `With seed ${match.setup.seed} it fails ${story}`,
    ...state.map((text) => `The last state was ${text}`),
  ].join("\n");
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

function summary({ title }: Cartridge, result: CheckResult): string {
  const { games, ticks, moves, endings, bestScore } = result;
  const seen = [counted(ticks, "tick"), counted(moves, "move"), counted(endings, "ending")];
  const best = bestScore > 0 ? `, best score ${grouped(bestScore)}` : "";
  return `${title}: no error in ${counted(games, "random game")} (${seen.join(", ")}${best}).`;
}

async function check(path: string, flags: Flags): Promise<void> {
  const cartridge = await readCartridge(path);
  if (flags.record !== undefined) checkWritable(flags.record, [path]);
  const trial = flags.for && (await import("../export/numworks.ts")).startTrial(cartridge, path);
  const result = checkCartridge(cartridge, { ...flags, afterGame: trial?.afterGame });
  for (const warning of cartridge.warnings()) report(warning);
  const { failure } = result;
  if (failure) {
    const replayPath = flags.record ?? unusedPath(`${stemOf(path)}-failure.json`);
    const advice = keepReplay(failure, replayPath);
    throw new ProgramFailed(`${failureReport(cartridge, failure)}\n${advice}`);
  }
  const { buttons, text } = cartridge.controls;
  if (result.moves === 0 && (buttons.length > 0 || text !== undefined))
    warn("the game took none of the random moves, so little of it was tried");
  const lines = [summary(cartridge, result), ...(trial ? [trial.verdict()] : [])];
  process.stdout.write(`${printableLines(lines.join("\n"))}\n`);
}

export function define(command: Command): void {
  command
    .argument("<file>", "a game in Liscript")
    .addOption(seedFlag("that of the first game; the others follow on").default(1))
    .option("--games <n>", "how many to play", wholeNumber(1, 1_000_000), 20)
    .option("--max-steps <n>", "ticks and moves in one game", wholeNumber(1, 1_000_000), 1000)
    .option("--record <file>", "where a failure's replay goes (default: NAME-failure.json)")
    .addOption(
      new Option("--for <target>", "also try it there, and report its peak memory").choices([
        "numworks",
      ]),
    )
    .addHelpText("after", "\nExample:\n  playfold check catch.liscript --games 200")
    .action((name: string) => check(cartridgePath(name), command.opts()));
}
