// `playfold solve` for a game: finds the fewest moves for each level.
import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { Command } from "commander";
import { printable, printableLines } from "../../hosts/terminal/device/printable.ts";
import type { Match } from "../../kernel/match.ts";
import { MOST_STATES, type SolverProgress, USUAL_MAX_STATES } from "../../search/solver.ts";
import {
  caveatsOn,
  describeProgress,
  describeSolved,
  describeSteps,
  levelOf,
  movesOf,
  moveText,
  type Solved,
  solveMatch,
  startsToSolve,
} from "../../search/solving.ts";
import { report, warn } from "../failure.ts";
import { seedFlag, wholeNumber } from "../flags.ts";
import { batchWatchdog, type Supervisor } from "../modules/watchdog.ts";
import { addGameArgument, type GameArgument } from "../playing/game-argument.ts";
import { createRecorder } from "../playing/recorder.ts";
import { Progress } from "../progress.ts";

interface Flags {
  readonly seed: number;
  readonly maxStates: number;
  readonly record?: string;
  readonly json?: true;
}

const EXAMPLES = `
The status is 1 unless every level is won. Ctrl+C stops the search, and says how far it came.

Examples:
  playfold solve sokoban
  playfold solve penguin.liscript --level 3 --record solution.json`;

const ADVICE_AT_LIMIT =
  "To get further, raise --max-states, give the game an estimate, or keep counters out of its state.";

/** Between batches the process reports its progress and hears Ctrl+C. */
const SECONDS_IN_BATCH = 0.05;
const STATUS_AFTER_INTERRUPT = 130;

async function solveLevel(
  start: Match,
  { maxStates }: Flags,
  supervise: Supervisor,
  stop: AbortSignal,
): Promise<Solved> {
  const progress = new Progress();
  const search = solveMatch(start, { maxStates });
  const searchBatch = (): IteratorResult<SolverProgress, Solved> => {
    const batchEnd = process.uptime() + SECONDS_IN_BATCH;
    let step = search.next();
    while (!step.done && process.uptime() < batchEnd) step = search.next();
    return step;
  };
  let step = supervise(searchBatch);
  try {
    for (; !step.done && !stop.aborted; step = supervise(searchBatch)) {
      progress.update(printable(describeProgress(start, step.value)));
      await yieldToEvents();
    }
  } finally {
    progress.clear();
  }
  if (step.done) return step.value;
  const reached: SolverProgress = step.value;
  return { start, solution: { ...reached, result: "undecided", reason: "stopped" } };
}

/** In a game with a clock, `ticks` says for each move how many ticks come before it. */
function jsonOf(solved: Solved): string {
  const { start, solution } = solved;
  const steps = solution.result === "won" ? solution.steps : [];
  const moveIndices = steps.flatMap((step, index) => (step === "tick" ? [] : index));
  return JSON.stringify({
    level: levelOf(start),
    result: solution.result,
    moves: movesOf(solved).map(moveText),
    states: solution.states,
    ...(start.game.clock && { ticks: moveIndices.map((index, moves) => index - moves) }),
    ...(solution.result === "undecided" && { reason: solution.reason }),
  });
}

function textOf(solved: Solved): string {
  const { solution } = solved;
  const hasSteps = solution.result === "won" && solution.steps.length > 0;
  const lines = [
    describeSolved(solved),
    ...(hasSteps ? [`  ${describeSteps(solution.steps)}`] : []),
  ];
  return printableLines(lines.join("\n"));
}

async function solveGame(name: string, flags: Flags, argument: GameArgument): Promise<void> {
  const { game, path, module, warnings } = await argument.open(name);
  const starts = startsToSolve(game, flags.seed, await argument.flags.read(game));
  const record =
    flags.record === undefined ? null : createRecorder(flags.record, path ? [path] : []);
  for (const note of argument.flags.notes) warn(note);
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());

  const supervise = batchWatchdog(module ? [module] : []);
  const all: Solved[] = [];
  for (const start of starts) {
    const solved = await solveLevel(start, flags, supervise, interruption.signal);
    all.push(solved);
    process.stdout.write(`${flags.json ? jsonOf(solved) : textOf(solved)}\n`);
    if (solved.end && record) warn(`recorded ${record(solved.end)}`);
    await yieldToEvents();
    if (interruption.signal.aborted) break;
  }
  for (const message of [...warnings(), ...new Set(all.flatMap(({ fault }) => fault ?? []))])
    report(message);
  for (const caveat of caveatsOn(all)) report(caveat);
  const reasons = all.map(({ solution }) => solution.result === "undecided" && solution.reason);
  if (reasons.includes("limit")) report(ADVICE_AT_LIMIT);
  if (record && all.every(({ end }) => !end)) warn("there is no solution to record");
  if (interruption.signal.aborted) process.exitCode = STATUS_AFTER_INTERRUPT;
  else if (all.some(({ solution }) => solution.result !== "won")) process.exitCode = 1;
}

export async function define(command: Command, args: readonly string[]): Promise<void> {
  command
    .description("find the fewest moves that win a game for one")
    .addOption(seedFlag("for a game with chance").default(1))
    .option(
      "--max-states <n>",
      "give up on a level after so many",
      wholeNumber(1, MOST_STATES),
      USUAL_MAX_STATES,
    )
    .option("--record <file>", "write the solution as a replay; further levels get numbered files")
    .option("--json", "print a line of JSON for each level");
  const argument = await addGameArgument(command, args, "a game in a .liscript file, or a module");
  if (!command.options.some(({ long }) => long === "--level"))
    command.option("--level <n>", "this game has just one", wholeNumber(1, 1));
  command
    .addHelpText("after", EXAMPLES)
    .action((name: string) => solveGame(name, command.opts(), argument));
}
