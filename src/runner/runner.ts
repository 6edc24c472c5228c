// The runner: a match with its seats, turns, time, time-outs and computer players. The terminal, the
// browser and chat all play through it. Every function gives a new run and leaves the old one be.
import { type BotSeats, botChance, seatBots, tickWithBots } from "../kernel/bots.ts";
import type { Action, Bot, Refusal, Seat } from "../kernel/game.ts";
import { applyInput, inSlices, type Match, tickRate, undoMatch } from "../kernel/match.ts";
import { finished } from "../search/lookahead.ts";
import { type BotMakers, botFor, botsFor, USUAL_COMPUTER } from "./players.ts";

export const MISSED_TURNS_TO_REMOVE = 3;
/** In a game with no clock, the stopwatch ticks so often a second, and computers move on its ticks. */
const STOPWATCH_RATE = 4;

export interface Attendance {
  /** In a row. */
  readonly missedTurns: number;
  readonly hasLeft: boolean;
}

/** Times are the host's, in milliseconds. A host without time-outs leaves them at 0. */
export interface Run {
  readonly match: Match;
  readonly computers: BotSeats;
  /** By seat. */
  readonly attendance: readonly Attendance[];
  readonly isPaused: boolean;
  /** It has ended without an outcome, since the rules cannot go on without a player who left. */
  readonly isAbandoned: boolean;
  readonly turnSince: number;
  /** When a person last moved. */
  readonly movedAt: number;
}

/** What happened, for a host that tells it in words. */
export type RunEvent =
  | { readonly kind: "moved"; readonly seat: Seat; readonly before: Run; readonly after: Run }
  /** A seat's time ran out. The game's `pass` follows, or a reminder if it has none, or the seat's leaving. */
  | { readonly kind: "skipped" | "reminded" | "removed"; readonly seat: Seat }
  /** For a game that has no move of its own for leaving. After "replaced" the computer has the seat. */
  | { readonly kind: "left" | "replaced" | "abandoned"; readonly seat: Seat };

export interface Progress {
  readonly run: Run;
  readonly events: readonly RunEvent[];
}

export interface RunPlan {
  /** Which seats the computer plays. By default, those that the match's setup gives it, and the game's own opponents. */
  readonly computers?: "opponents" | "all";
  /** The bots that users have written, for the seats whose player is "bot". */
  readonly bots?: BotMakers;
  readonly now?: number;
  /** For a run that was stored. */
  readonly attendance?: readonly Attendance[];
}

const PRESENT: Attendance = { missedTurns: 0, hasLeft: false };

export function startRun(match: Match, plan: RunPlan = {}): Run {
  const { computers = "opponents", now = 0, attendance = [] } = plan;
  return {
    match,
    computers: computers === "all" ? seatBots(match, "all") : botsFor(match, plan.bots),
    attendance: Array.from({ length: match.setup.seats }, (_, seat) => attendance[seat] ?? PRESENT),
    isPaused: false,
    isAbandoned: false,
    turnSince: now,
    movedAt: now,
  };
}

export function isOver({ match, isAbandoned }: Run): boolean {
  return isAbandoned || match.outcome !== null;
}

/** Undefined in a game without turns. */
export function turnOf({ match }: Run): Seat | undefined {
  return match.game.turn?.(match.state);
}

function peoplePresent({ attendance, computers }: Run): number {
  return attendance.filter(({ hasLeft }, seat) => !hasLeft && !computers.has(seat)).length;
}

function withAttendance(run: Run, seat: Seat, change: Partial<Attendance>): Run {
  const changed = { ...(run.attendance[seat] as Attendance), ...change };
  return { ...run, attendance: run.attendance.with(seat, changed) };
}

function preceded(event: RunEvent, { run, events }: Progress): Progress {
  return { run, events: [event, ...events] };
}

/** One input, whoever made it. */
function move(before: Run, seat: Seat, action: Action, now: number): Progress | Refusal {
  // Under Node 20, `{ ...action, seat }` gives every input a hidden class of its own.
  const match = applyInput(before.match, Object.assign({}, action, { seat }));
  if ("refused" in match) return match;
  const moved = { ...before, match };
  const after = turnOf(moved) === turnOf(before) ? moved : { ...moved, turnSince: now };
  return { run: after, events: [{ kind: "moved", seat, before, after }] };
}

/** Makes the game's own typed move for passing or leaving. Undefined if it has none, or refuses it. */
function moveFor(run: Run, seat: Seat, name: "pass" | "leave", now: number): Progress | undefined {
  const text = run.match.game.controls[name];
  const result = text === undefined ? undefined : move(run, seat, { kind: "text", text }, now);
  return result && "run" in result ? result : undefined;
}

/** The person in that seat has shown that they are there. */
export function attended(run: Run, seat: Seat, now: number): Run {
  return { ...withAttendance(run, seat, { missedTurns: 0 }), movedAt: now };
}

/** What a person does. */
export function act(run: Run, seat: Seat, action: Action, now = 0): Progress | Refusal {
  if (run.isAbandoned) return { refused: "The game is over." };
  if (run.isPaused) return { refused: "The game is paused." };
  if (run.computers.has(seat)) return { refused: "The computer plays that seat." };
  const result = move(run, seat, action, now);
  if ("refused" in result) return result;
  return { run: attended(result.run, seat, now), events: result.events };
}

/** The match before a person's last move. Undefined if there is none, and once somebody has won. */
function takenBack({ match, computers, isAbandoned }: Run): Match | undefined {
  if (isAbandoned || match.outcome?.winners.some((seat) => !computers.has(seat))) return undefined;
  let later: Match | undefined = match;
  while (later?.history && computers.has(later.history.input.seat)) later = undoMatch(later);
  return later && undoMatch(later);
}

export function canUndo(run: Run): boolean {
  return run.match.game.canUndo === true && takenBack(run) !== undefined;
}

/** Takes back a person's last move, and the computer's answers to it. */
export function undo(run: Run, now = 0): Run | Refusal {
  if (!run.match.game.canUndo) return { refused: "This game has no undo." };
  const match = takenBack(run);
  if (match) return { ...run, match, turnSince: now, movedAt: now };
  return { refused: isOver(run) ? "The game is over." : "There is nothing to undo." };
}

/** The computer plays that seat from now on. */
export function withStandIn(run: Run, seat: Seat): Run {
  const standIn = botFor(run.match, seat, USUAL_COMPUTER);
  return { ...run, computers: new Map([[seat, standIn], ...run.computers]) };
}

export function leave(before: Run, seat: Seat, now: number): Progress {
  const run = withAttendance(before, seat, { hasLeft: true });
  const byTheRules = moveFor(run, seat, "leave", now);
  // Computers do not play on for nobody.
  if (byTheRules && (isOver(byTheRules.run) || peoplePresent(run) > 0)) return byTheRules;
  const { turn, controls, clock, seats, bot } = run.match.game;
  const hasEnough = !clock || peoplePresent(run) + run.computers.size >= seats.min;
  const canGoOn = peoplePresent(run) > 0 && hasEnough && (!turn || controls.leave !== undefined);
  if (canGoOn) return { run, events: [{ kind: "left", seat }] };
  if (bot && peoplePresent(run) > 0)
    return { run: withStandIn(run, seat), events: [{ kind: "replaced", seat }] };
  return { run: { ...run, isAbandoned: true }, events: [{ kind: "abandoned", seat }] };
}

/** When the present turn began, or undefined if nobody is waiting for it. */
export function waitingSince(run: Run): number | undefined {
  return turnOf(run) !== undefined && peoplePresent(run) > 1 ? run.turnSince : undefined;
}

/** For when the time has run out for a seat: in a game of turns, the one whose turn it is. */
export function timeOut(before: Run, now: number, seat = turnOf(before) as Seat): Progress {
  const missedTurns = (before.attendance[seat] as Attendance).missedTurns + 1;
  const run = withAttendance({ ...before, turnSince: now }, seat, { missedTurns });
  if (missedTurns >= MISSED_TURNS_TO_REMOVE)
    return preceded({ kind: "removed", seat }, leave(run, seat, now));
  const passed = moveFor(run, seat, "pass", now);
  if (passed) return preceded({ kind: "skipped", seat }, passed);
  return { run, events: [{ kind: "reminded", seat }] };
}

/** In a game with no clock, the computer whose turn it is or, without turns, each of them. */
export function computersToMove(run: Run): Seat[] {
  if (run.computers.size === 0 || isOver(run) || run.match.game.clock) return [];
  const turn = turnOf(run);
  return [...run.computers.keys()].filter((seat) => turn === undefined || turn === seat);
}

/** What the seat's computer will do. It yields every millisecond or so, so that thinking holds nothing up. */
export function* thinking(
  { match, computers }: Run,
  seat: Seat,
): Generator<void, readonly Action[]> {
  const bot = computers.get(seat) as Bot<unknown>;
  const rng = botChance(match, seat);
  return bot.think ? yield* bot.think(match.state, rng) : bot.next(match.state, rng, match.log);
}

/** Makes the moves that `thinking` gave, and passes over those that are refused. */
export function moveComputer(
  start: Run,
  seat: Seat,
  actions: readonly Action[],
  now = 0,
): Progress {
  const events: RunEvent[] = [];
  let run = start;
  for (const action of actions) {
    const result = move(run, seat, action, now);
    if ("refused" in result) continue;
    run = result.run;
    events.push(...result.events);
  }
  return { run, events };
}

/**
 * Lets each of the `computersToMove` think and move, and yields as `thinking` does. With `slicesMoves`
 * it also yields during a slow move.
 */
export function* computersMoving(
  start: Run,
  now = 0,
  slicesMoves = false,
): Generator<void, Progress> {
  const events: RunEvent[] = [];
  let run = start;
  for (const seat of computersToMove(start)) {
    if (isOver(run)) break;
    const [before, actions] = [run, yield* thinking(run, seat)];
    const makeMoves = (): Progress => moveComputer(before, seat, actions, now);
    const progress = slicesMoves ? yield* inSlices(run.match.game, makeMoves) : makeMoves();
    run = progress.run;
    events.push(...progress.events);
  }
  return { run, events };
}

/** `computersMoving`, without a break. */
export function moveComputers(start: Run, now = 0): Progress {
  return finished(computersMoving(start, now));
}

/** A match that is over does not pause. */
export function pause(run: Run): Run {
  return { ...run, isPaused: !isOver(run) };
}

export function resume(run: Run): Run {
  return { ...run, isPaused: false };
}

/** Ticks a second, or null while nothing moves. */
export function runRate(run: Run): number | null {
  if (run.isPaused || isOver(run)) return null;
  return tickRate(run.match) ?? STOPWATCH_RATE;
}

/** The computers move, and then the game's clock or else the stopwatch ticks. */
export function tickRun(run: Run): Run {
  if (runRate(run) === null) return run;
  if (run.match.game.clock) return { ...run, match: tickWithBots(run.match, run.computers) };
  return withTimePassed(moveComputers(run).run, 1 / STOPWATCH_RATE);
}

/** Sums of short ticks are rounded to this, so that a stored time has few digits. */
const STOPWATCH_STEPS_PER_SECOND = 1000;

/** Moves the stopwatch of a game with no clock. */
export function withTimePassed(run: Run, passed: number): Run {
  const seconds =
    Math.round((run.match.seconds + passed) * STOPWATCH_STEPS_PER_SECOND) /
    STOPWATCH_STEPS_PER_SECOND;
  return { ...run, match: { ...run.match, seconds } };
}
