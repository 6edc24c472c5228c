import { setImmediate as yieldToEvents } from "node:timers/promises";
import { type Command, InvalidArgumentError } from "commander";
import { alternatives, counted, grouped } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { printable } from "../../hosts/terminal/device/printable.ts";
import { seatBots, tickWithBots } from "../../kernel/bots.ts";
import type { Game } from "../../kernel/game.ts";
import { type Match, startMatch } from "../../kernel/match.ts";
import { MAX_REPLAY_TICKS } from "../../kernel/replay-file.ts";
import { MAX_SEED } from "../../kernel/rng.ts";
import { ProgramFailed, warn } from "../failure.ts";
import { randomSeed, seedFlag, wholeNumber } from "../flags.ts";
import { addGameArgument, type GameArgument } from "../playing/game-argument.ts";
import { cartridgePath, gameNamed, namesCartridge } from "../playing/game-names.ts";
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

const WITH_A_BOT = "a game that has a bot, such as snake or tetris, or a .liscript file";
const MAX_GAMES = 1_000_000;
// Between batches the process reports its progress and hears Ctrl+C.
const TICKS_PER_BATCH = 2000;

/** Random play may never end a puzzle, and a cartridge's steps are slower than a built-in game's. */
const USUAL_RANDOM_STEPS = 10_000;
const RANDOM_STEPS_PER_BATCH = 50;

/** Who plays. */
interface Player {
  readonly stepsPerBatch: number;
  /** Gives the function for a step of this match. That gives undefined if no step can be made. */
  begin(start: Match): (match: Match) => Match | undefined;
}

const BOTS: Player = {
  stepsPerBatch: TICKS_PER_BATCH,
  begin(start) {
    const bots = seatBots(start, "all");
    return (match) => tickWithBots(match, bots);
  },
};

async function randomPlayer(): Promise<Player> {
  const { randomPlay } = await import("../playing/random-play.ts");
  return {
    stepsPerBatch: RANDOM_STEPS_PER_BATCH,
    begin: randomPlay,
  };
}

function parseTarget(text: string): Target {
  const [, figure, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (!figure) throw new InvalidArgumentError("Give a figure and a number, as in pieces=1000.");
  return { figure, value: Number(value) };
}

function figuresOf({ game, state }: Match): Record<string, number> {
  return game.figures(state, 0);
}

function isStopped(match: Match, { until }: Flags): boolean {
  if (match.outcome) return true;
  return until !== undefined && (figuresOf(match)[until.figure] ?? 0) >= until.value;
}

function listed(figures: Readonly<Record<string, number>>): string {
  return Object.entries(figures)
    .map(([name, value]) => `${name} ${grouped(Math.round(value))}`)
    .join(", ");
}

async function playOut(
  start: Match,
  player: Player,
  flags: Flags,
  progress: Progress,
  stop: AbortSignal,
): Promise<Match> {
  const step = player.begin(start);
  let match = start;
  let stepsLeft = flags.maxTicks;
  const goesOn = (): boolean => stepsLeft > 0 && !isStopped(match, flags);
  while (goesOn() && !stop.aborted) {
    for (let done = 0; done < player.stepsPerBatch && goesOn(); done++) {
      const later = step(match);
      stepsLeft = later ? stepsLeft - 1 : 0;
      match = later ?? match;
    }
    // Only a recording needs the inputs, which would fill the memory in a long game.
    if (flags.record === undefined) match = { ...match, history: null, before: undefined };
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
  const ending = outcome ? `${won ? "Won" : "Lost"}. ${printable(outcome.reason)}` : "Stopped.";
  return `Seed ${setup.seed}: ${listed({ ticks, ...figures })}. ${ending}`;
}

async function simulate(name: string, command: Command, argument: GameArgument): Promise<void> {
  const path = namesCartridge(name) ? cartridgePath(name) : undefined;
  if (path && command.getOptionValueSource("maxTicks") === "default")
    command.setOptionValue("maxTicks", USUAL_RANDOM_STEPS);
  const flags = command.opts<Flags>();
  const game: Game = await (path ? argument.cartridgeAt(path) : gameNamed(name, WITH_A_BOT).load());
  const player = path ? await randomPlayer() : BOTS;
  const options = await argument.flags.read(game);
  const inputs = path ? [path] : argument.flags.files(game);
  const record = flags.record === undefined ? null : createRecorder(flags.record, inputs);
  for (const note of argument.flags.notes) warn(note);
  if (path) warn("a game in a file has no bot, so it is played at random");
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
    const match = await playOut(begin(played), player, flags, progress, interruption.signal);
    process.stdout.write(`${resultLine(match, flags.json === true)}\n`);
    const recorded = record?.(match);
    if (recorded !== undefined && flags.games > 1) warn(`recorded ${recorded}`);
    if (match.outcome?.error) throw new ProgramFailed(match.outcome.error);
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
      `stop each game after so many ticks, or moves if it has no clock; for a file, ${USUAL_RANDOM_STEPS} by default`,
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      MAX_REPLAY_TICKS,
    )
    .option("--until <figure=n>", "stop each game when a figure reaches n", parseTarget)
    .option("--record <file>", "write a replay; further games get numbered files beside it")
    .option("--json", "print a line of JSON for each game");
  const argument = await addGameArgument(command, args, WITH_A_BOT);
  command
    .addHelpText(
      "after",
      "\nExample:\n  playfold simulate tetris --mode zen --until pieces=1000 --games 3",
    )
    .action((name: string) => simulate(name, command, argument));
}
