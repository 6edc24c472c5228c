// `playfold simulate`: computers play without a screen.
import { setImmediate as yieldToEvents } from "node:timers/promises";
import { type Command, InvalidArgumentError } from "commander";
import { alternatives, counted, grouped } from "../../common/text.ts";
import { CodeError, UserError } from "../../common/user-error.ts";
import { printable, printableLines } from "../../hosts/terminal/device/printable.ts";
import type { Game } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { MAX_REPLAY_TICKS } from "../../kernel/replay-file.ts";
import { MAX_SEED } from "../../kernel/rng.ts";
import { USUAL_COMPUTER } from "../../runner/players.ts";
import { type Run, startRun } from "../../runner/runner.ts";
import { matchFor } from "../../runner/seating.ts";
import { infoOf } from "../../runner/view.ts";
import { ProgramFailed, report, warn } from "../failure.ts";
import { randomSeed, seedFlag, wholeNumber } from "../flags.ts";
import { batchWatchdog, type Supervisor } from "../modules/watchdog.ts";
import { addGameArgument, type GameArgument } from "../playing/game-argument.ts";
import { GAME_OR_FILE } from "../playing/game-names.ts";
import { createRecorder } from "../playing/recorder.ts";
import {
  botMakers,
  type Entrant,
  modulesIn,
  paceFlag,
  readSeats,
  type SeatFlags,
  seatsFlag,
  withPace,
} from "../playing/seats.ts";
import { Progress } from "../progress.ts";
import { type Limits, type Played, playOut, type Target } from "../simulating/play-out.ts";
import { jsonLine, progressLine, Totals, textLine } from "../simulating/results.ts";

interface Flags extends SeatFlags {
  readonly seed?: number;
  readonly rotate?: true;
  readonly games: number;
  readonly maxTicks?: number;
  readonly until?: Target;
  readonly record?: string;
  readonly json?: true;
}

const EXAMPLES = `
Examples:
  playfold simulate tetris --mode zen --until pieces=1000 --games 3
  playfold simulate four --seats computer:easy,random --games 20 --rotate
  playfold simulate tetris --mode versus --seats mine.js,yours.js --pps 2 --games 10`;

const MAX_GAMES = 1_000_000;
/** Between batches the process reports its progress and hears Ctrl+C. */
const SECONDS_IN_BATCH = 0.05;
const STATUS_AFTER_INTERRUPT = 130;

/** A game may never end. A built-in game's ticks are quick, and its own bot is known to get on. */
const USUAL_STEPS = { ownBot: MAX_REPLAY_TICKS, builtInClock: 1_000_000, other: 10_000 };

/** A search for each of so many moves would take hours. This is the work of some 500 moves at medium. */
const USUAL_THOUGHT = { hard: 1_000_000, other: 100_000 };

const COMPUTER: Entrant = { name: "computer", player: USUAL_COMPUTER };

function parseTarget(text: string): Target {
  const [, figure, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (!figure) throw new InvalidArgumentError("Give a figure and a number, as in pieces=1000.");
  return { figure, value: Number(value) };
}

function usualSteps(game: Game, isBuiltIn: boolean, entrants: readonly Entrant[]): number {
  if (!isBuiltIn || !game.clock) return USUAL_STEPS.other;
  const isOwnBot = entrants.every(({ player }) => player.startsWith("computer"));
  return isOwnBot ? USUAL_STEPS.ownBot : USUAL_STEPS.builtInClock;
}

function usualThought(entrants: readonly Entrant[]): number {
  return USUAL_THOUGHT[
    entrants.some(({ player }) => player === "computer:hard") ? "hard" : "other"
  ];
}

interface Series {
  readonly game: Game;
  readonly options: OptionValues;
  readonly entrants: readonly Entrant[];
  readonly firstSeed: number;
  readonly flags: Flags;
}

interface Round {
  readonly run: Run;
  /** For each seat, its player's place in the list. The game's own opponents follow on. */
  readonly places: readonly number[];
}

function startRound({ game, options, entrants, firstSeed, flags }: Series, index: number): Round {
  const seed = (firstSeed + index) % (MAX_SEED + 1);
  const placeAt = (seat: number): number =>
    flags.rotate && seat < entrants.length ? (seat + index) % entrants.length : seat;
  const seated = entrants.map((_, seat) => entrants[placeAt(seat)] as Entrant);
  // A replay of a game's own bots needs no list of players.
  const isOwnBots = flags.seats === undefined && game.bot !== undefined;
  const seating = isOwnBots ? seated.length : seated.map(({ player }) => player);
  const match = matchFor(game, seating, options, seed);
  return {
    run: startRun(match, { computers: isOwnBots ? "all" : undefined, bots: botMakers(seated) }),
    places: Array.from({ length: match.setup.seats }, (_, seat) => placeAt(seat)),
  };
}

async function playInBatches(
  playing: Generator<Match, Played>,
  supervise: Supervisor,
  progress: Progress,
  stop: AbortSignal,
): Promise<Played> {
  const playBatch = (): IteratorResult<Match, Played> => {
    const batchEnd = process.uptime() + SECONDS_IN_BATCH;
    let step = playing.next();
    while (!step.done && process.uptime() < batchEnd) step = playing.next();
    return step;
  };
  try {
    for (;;) {
      const step = supervise(playBatch);
      await yieldToEvents();
      if (step.done) return step.value;
      if (stop.aborted) return { match: step.value, ending: "interrupted" };
      progress.update(printable(progressLine(step.value)));
    }
  } finally {
    progress.clear();
  }
}

/** Undefined where the user has asked for the stop. */
function whyStopped(
  { match, ending }: Played,
  { maxSteps }: Limits,
  flags: Flags,
): string | undefined {
  if (ending === "stuck") return "no player finds a move that the game takes";
  if (ending === "thought")
    return "the computer has searched long without an end or a score, and --max-ticks can allow more";
  if (ending !== "limit" || flags.maxTicks !== undefined) return undefined;
  const length = counted(maxSteps, match.game.clock ? "tick" : "move");
  return `it has not ended after ${length}, and --max-ticks can allow more`;
}

function checkFlags({ entrants, flags }: Series, { match }: Run): void {
  const figures = Object.keys(match.game.figures(match.state, 0));
  if (flags.until && !figures.includes(flags.until.figure))
    throw new UserError(`--until: "${flags.until.figure}" is not ${alternatives(figures)}`);
  if (flags.rotate && entrants.length < 2)
    throw new UserError("--rotate needs two players or more in --seats");
}

/** The seed lets the author meet the fault again. */
function inGameOfSeed(error: unknown, { setup }: Match): never {
  throw error instanceof CodeError
    ? new CodeError(`${error.message}\nThat was with seed ${setup.seed}.`)
    : error;
}

const print = (lines: string): void => void process.stdout.write(`${printableLines(lines)}\n`);

async function simulate(name: string, flags: Flags, argument: GameArgument): Promise<void> {
  const opened = await argument.open(name);
  const { path, warnings } = opened;
  const game = await withPace(opened.game, flags);
  const options = await argument.flags.read(game);
  const entrants =
    (await readSeats(flags, game, options, false)) ??
    new Array<Entrant>(game.seats.min).fill(COMPUTER);
  const modules = modulesIn(opened, entrants);
  const supervise = batchWatchdog(modules);
  const series = { game, options, entrants, flags, firstSeed: flags.seed ?? randomSeed() };
  const inputs = [...(path ? [path] : []), ...modules, ...argument.flags.files(game)];
  const record = flags.record === undefined ? null : createRecorder(flags.record, inputs);
  const first = startRound(series, 0);
  checkFlags(series, first.run);
  for (const note of [...argument.flags.notes, ...infoOf(first.run).remarks]) warn(note);

  const maxSteps = flags.maxTicks ?? usualSteps(game, !path, entrants);
  const maxThought = flags.maxTicks === undefined ? usualThought(entrants) : Infinity;
  const limits = { maxSteps, maxThought, until: flags.until, keepsInputs: record !== null };
  const nameAt = (place: number): string => (entrants[place] ?? COMPUTER).name;
  const isContest = entrants.length > 1;
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());
  const progress = new Progress();
  const totals = new Totals();
  while (totals.games < flags.games && !interruption.signal.aborted) {
    const { run, places } =
      totals.games === 0 ? first : supervise(() => startRound(series, totals.games));
    const played = await playInBatches(
      playOut(run, limits),
      supervise,
      progress,
      interruption.signal,
    ).catch((error) => inGameOfSeed(error, run.match));
    const { match } = played;
    const seats = places.map(nameAt);
    const why = whyStopped(played, limits, flags);
    if (flags.json) process.stdout.write(`${jsonLine(played, flags.rotate && seats)}\n`);
    else print(printable(textLine(played, isContest ? seats : undefined, why)));
    if (flags.json && why) warn(`seed ${match.setup.seed} was stopped: ${why}`);
    const recorded = record?.(match);
    if (recorded !== undefined && flags.games > 1) warn(`recorded ${recorded}`);
    if (match.outcome?.error)
      throw new ProgramFailed([...warnings(), match.outcome.error].join("\n"));
    totals.add(match, places);
  }
  const hasTable = flags.seats !== undefined || (isContest && totals.games > 1);
  if (!flags.json && !isContest && totals.games > 1) print(totals.summary());
  if (!flags.json && hasTable) print(`\n${totals.table(first.places.map(nameAt))}`);
  for (const warning of warnings()) report(warning);
  if (interruption.signal.aborted) process.exitCode = STATUS_AFTER_INTERRUPT;
}

export async function define(command: Command, args: readonly string[]): Promise<void> {
  command
    .addOption(seedFlag("the first game's seed; the others count up from it"))
    .addOption(seatsFlag(false))
    .addOption(paceFlag())
    .option("--rotate", "move the players on by one seat after each game")
    .option("--games <n>", "how many games to play", wholeNumber(1, MAX_GAMES), 1)
    .option(
      "--max-ticks <n>",
      `stop each game after so many ticks, or moves if it has no clock; by default ${grouped(USUAL_STEPS.other)}, except in snake and tetris`,
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      USUAL_STEPS.ownBot,
    )
    .option("--until <figure=n>", "stop each game when a figure reaches n", parseTarget)
    .option("--record <file>", "write a replay; further games get numbered files beside it")
    .option("--json", "print a line of JSON for each game");
  const argument = await addGameArgument(command, args, GAME_OR_FILE);
  command.addHelpText("after", EXAMPLES).action((name: string) => {
    const flags = command.opts<Flags>();
    const isUsual = command.getOptionValueSource("maxTicks") === "default";
    return simulate(name, isUsual ? { ...flags, maxTicks: undefined } : flags, argument);
  });
}
