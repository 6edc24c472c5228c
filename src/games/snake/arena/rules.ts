// Several snakes on one board. They move at the same moment, so no seat has an advantage.
import { type Outcome, type Seat, seatsOf } from "../../../kernel/game.ts";
import { nameOf, outcomeFor, phrase } from "../../../kernel/phrase.ts";
import type { Rng } from "../../../kernel/rng.ts";
import {
  FLOOR,
  FRUIT,
  floorCount,
  markAt,
  neighbor,
  nthFloor,
  type Point,
  samePoint,
  withMarks,
} from "../board.ts";
import type { SnakeOptions } from "../options.ts";
import { moveAlone, type SnakeState } from "../rules.ts";
import { type Arena, bodyOf, type Snake, seenBy, snakesOf, withSnake } from "../snakes.ts";
import { layOutArena } from "./starts.ts";

export type ArenaState = SnakeState & { readonly arena: Arena };

/** In which the snakes lie still, so that each player can find theirs. */
export const READY_SECONDS = 1;
const ROUND_SECONDS = 120;
const WRECK_SECONDS = 1;
const TRIES_FOR_A_FRUIT = 20;

/** Any cell is tried, and not the nth free one, so that a rival's late turn seldom moves a fruit that was shown. */
function placeForFruit({ board, floor }: SnakeState, rng: Rng): Point {
  for (let tries = 0; tries < TRIES_FOR_A_FRUIT; tries++) {
    const point = { x: rng.below(board.width), y: rng.below(board.height) };
    if (markAt(board, point) === FLOOR) return point;
  }
  return nthFloor(board, rng.below(floor));
}

function withAllFruits(before: ArenaState, rng: Rng): ArenaState {
  let state = before;
  while (state.fruits.length < state.arena.fruits && state.floor > 0) {
    const fruit = placeForFruit(state, rng.fork());
    const board = withMarks(state.board, [[fruit, FRUIT]]);
    state = { ...state, board, fruits: [...state.fruits, fruit], floor: state.floor - 1 };
  }
  return state;
}

export function startArena(options: SnakeOptions, seats: number, rng: Rng): ArenaState {
  const { board, starts } = layOutArena(options, seats);
  // Only two on an open board have starts that are exactly alike.
  const isEven = seats === 2 && options.map === "";
  const [first, ...rivals] = (isEven ? starts : rng.shuffled(starts)).map(
    (start): Snake => ({
      ...start,
      turns: [],
      length: options.length,
      eaten: 0,
      crashedInto: null,
    }),
  );
  const crashTicks = seatsOf(seats).map(() => null);
  const arena = { rivals, ticks: 0, crashTicks, fruits: options.fruits + seats - 1 };
  const shared = { board, fruits: [], floor: floorCount(board), startSpeed: options.speed };
  return withAllFruits({ ...(first as Snake), ...shared, arena }, rng);
}

/** A snake that has crashed stays in the way for a moment, so that all can see what happened. */
export function isOnBoard({ arena, startSpeed }: ArenaState, seat: Seat): boolean {
  const crashTick = arena.crashTicks[seat] ?? null;
  return crashTick === null || arena.ticks < crashTick + WRECK_SECONDS * startSpeed;
}

function withoutWreck(state: ArenaState, seat: Seat): ArenaState {
  const body = bodyOf(seenBy(state, seat));
  const changes = body.map((point) => [point, FLOOR] as const);
  return { ...state, board: withMarks(state.board, changes), floor: state.floor + body.length };
}

/** Every move is judged on the board as it was before any of them. */
function withMoves(before: ArenaState): ArenaState {
  const snakes = snakesOf(before);
  const goals = snakes.map(({ crashedInto, head, turns, heading }) =>
    crashedInto ? undefined : neighbor(before.board, head, turns[0] ?? heading),
  );
  let state = before;
  for (const [seat, goal] of goals.entries()) {
    if (!goal) continue;
    const snake = seenBy(state, seat);
    const isOwn = bodyOf(snake).some((point) => samePoint(point, goal));
    const isTaken = ![FLOOR, FRUIT].includes(markAt(before.board, goal));
    const isContested = goals.some((other, at) => at !== seat && other && samePoint(other, goal));
    const moved: SnakeState =
      !isOwn && (isTaken || isContested)
        ? { ...snake, heading: snake.turns[0] ?? snake.heading, turns: [], crashedInto: "wall" }
        : moveAlone(snake);
    const { ticks, crashTicks } = state.arena;
    const arena = { ...state.arena, crashTicks: crashTicks.with(seat, moved.crashedInto && ticks) };
    const { board, fruits } = moved;
    state = withSnake({ ...state, board, fruits, arena }, seat, moved);
  }
  return state;
}

export function tickArena(before: ArenaState, rng: Rng): ArenaState {
  let state = { ...before, arena: { ...before.arena, ticks: before.arena.ticks + 1 } };
  if (state.arena.ticks <= READY_SECONDS * state.startSpeed) return state;
  for (const seat of state.arena.crashTicks.keys())
    if (isOnBoard(before, seat) && !isOnBoard(state, seat)) state = withoutWreck(state, seat);
  return withAllFruits(withMoves(state), rng);
}

export function secondsLeft({ arena, startSpeed }: ArenaState): number {
  return Math.min(ROUND_SECONDS, READY_SECONDS + ROUND_SECONDS - arena.ticks / startSpeed);
}

export function arenaOutcome(state: ArenaState): Outcome | null {
  const { crashTicks, ticks } = state.arena;
  const seats = seatsOf(crashTicks.length);
  const alive = seats.filter((seat) => crashTicks[seat] === null);
  if (alive.length === 1)
    return outcomeFor(alive, phrase`${nameOf(alive[0] as Seat)} is the last one alive.`);
  if (alive.length > 1 && secondsLeft(state) > 0) return null;

  const how = alive.length > 1 ? "Time is up" : "The last crashed together";
  const last = alive.length > 1 ? alive : seats.filter((seat) => crashTicks[seat] === ticks);
  const lengthOf = (seat: Seat): number => seenBy(state, seat).length;
  const most = Math.max(...last.map(lengthOf));
  const longest = last.filter((seat) => lengthOf(seat) === most);
  if (longest.length > 1) return { winners: [], reason: `${how}, and it is a draw.` };
  return outcomeFor(longest, phrase`${how}, and ${nameOf(longest[0] as Seat)} is the longest.`);
}
