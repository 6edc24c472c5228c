import { setImmediate as yieldToEvents } from "node:timers/promises";
import { type Command, InvalidArgumentError } from "commander";
import { alternatives, counted, grouped } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { seatBots, tickWithBots } from "../../kernel/bots.ts";
import { type Match, startMatch } from "../../kernel/match.ts";
import { MAX_REPLAY_TICKS } from "../../kernel/replay-file.ts";
import { MAX_SEED } from "../../kernel/rng.ts";
import { warn } from "../failure.ts";
import { randomSeed, seedFlag, wholeNumber } from "../flags.ts";
import { addGameArguments, fileFlags, readGameFlags } from "../playing/game-flags.ts";
import { cartridgePath, gameNamed, NO_BOT_IN_FILE, namesCartridge } from "../playing/game-names.ts";
import { createRecorder } from "../playing/recorder.ts";
import { Progress } from "../progress.ts";

interface Target {
  readonly figure: string;
  readonly value: number;
}

interface Flags {
  readonly seed?: number;
  readonly games: number;
  readonly maxTicks: number;
  readonly until?: Target;
  readonly record?: string;
  readonly json?: true;
}

const WITH_A_BOT = "a game that has a bot, such as snake or tetris";
const MAX_GAMES = 1_000_000;
// Between batches the process reports its progress and hears Ctrl+C.
const TICKS_PER_BATCH = 2000;

function parseTarget(text: string): Target {
  const [, figure, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (!figure) throw new InvalidArgumentError("Give a figure and a number, as in pieces=1000.");
  return { figure, value: Number(value) };
}

function figuresOf({ game, state }: Match): Record<string, number> {
  return game.figures(state, 0);
}

function isStopped(match: Match, { maxTicks, until }: Flags): boolean {
  if (match.outcome || match.ticks >= maxTicks) return true;
  return until !== undefined && (figuresOf(match)[until.figure] ?? 0) >= until.value;
}

function listed(figures: Readonly<Record<string, number>>): string {
  return Object.entries(figures)
    .map(([name, value]) => `${name} ${grouped(Math.round(value))}`)
    .join(", ");
}

async function playOut(
  start: Match,
  flags: Flags,
  progress: Progress,
  stop: AbortSignal,
): Promise<Match> {
  const bots = seatBots(start, "all");
  let match = start;
  while (!isStopped(match, flags) && !stop.aborted) {
    for (let tick = 0; tick < TICKS_PER_BATCH && !isStopped(match, flags); tick++) {
      match = tickWithBots(match, bots);
    }
    // Only a recording needs the inputs, which would fill the memory in a long game.
    if (flags.record === undefined) match = { ...match, history: null };
    progress.update(
      `seed ${match.setup.seed}: ${listed({ ticks: match.ticks, ...figuresOf(match) })}`,
    );
    await yieldToEvents();
  }
  progress.clear();
  return match;
}

function resultLine(match: Match, asJson: boolean): string {
  const { setup, ticks, outcome } = match;
  const won = outcome?.winners.includes(0) ?? false;
  const figures = figuresOf(match);
  if (asJson)
    return JSON.stringify({ seed: setup.seed, ticks, ...figures, won, over: outcome !== null });
  const ending = outcome ? `${won ? "Won" : "Lost"}. ${outcome.reason}` : "Stopped.";
  return `Seed ${setup.seed}: ${listed({ ticks, ...figures })}. ${ending}`;
}

async function simulate(name: string, flags: Flags, command: Command): Promise<void> {
  if (namesCartridge(name)) throw new UserError(`${cartridgePath(name)}: ${NO_BOT_IN_FILE}`);
  const game = await gameNamed(name, WITH_A_BOT).load();
  const options = await readGameFlags(command, game);
  const record =
    flags.record === undefined ? null : createRecorder(flags.record, fileFlags(command, game));
  const firstSeed = flags.seed ?? randomSeed();
  const begin = (index: number): Match =>
    startMatch(game, { seed: (firstSeed + index) % (MAX_SEED + 1), options });
  const names = Object.keys(figuresOf(begin(0)));
  if (flags.until && !names.includes(flags.until.figure)) {
    throw new UserError(`--until: "${flags.until.figure}" is not ${alternatives(names)}`);
  }
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());
  const progress = new Progress();

  const totals: Record<string, number> = {};
  let played = 0;
  let wins = 0;
  for (; played < flags.games && !interruption.signal.aborted; played++) {
    const match = await playOut(begin(played), flags, progress, interruption.signal);
    process.stdout.write(`${resultLine(match, flags.json === true)}\n`);
    const recorded = record?.(match);
    if (recorded !== undefined && flags.games > 1) warn(`recorded ${recorded}`);
    if (match.outcome?.winners.includes(0)) wins++;
    for (const [figure, value] of Object.entries({ ticks: match.ticks, ...figuresOf(match) })) {
      totals[figure] = (totals[figure] ?? 0) + value;
    }
  }
  if (played > 1 && !flags.json) {
    const means = Object.entries(totals).map(([figure, total]) => [figure, total / played]);
    process.stdout.write(
      `Won ${wins} of ${counted(played, "game")}. On average: ${listed(Object.fromEntries(means))}.\n`,
    );
  }
  if (interruption.signal.aborted) process.exitCode = 130;
}

export async function define(command: Command, args: readonly string[]): Promise<void> {
  command
    .addOption(seedFlag("the first game's seed; the others count up from it"))
    .option("--games <n>", "how many games to play", wholeNumber(1, MAX_GAMES), 1)
    .option(
      "--max-ticks <n>",
      "stop each game after so many ticks",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      MAX_REPLAY_TICKS,
    )
    .option("--until <figure=n>", "stop each game when a figure reaches n", parseTarget)
    .option("--record <file>", "write a replay; further games get numbered files beside it")
    .option("--json", "print a line of JSON for each game");
  await addGameArguments(command, args, { choices: WITH_A_BOT, takesCartridge: false });
  command
    .addHelpText(
      "after",
      "\nExample:\n  playfold simulate tetris --mode zen --until pieces=1000 --games 3",
    )
    .action((name: string) => simulate(name, command.opts(), command));
}
