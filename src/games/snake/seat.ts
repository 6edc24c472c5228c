// Snake for a bot that a user has written.
import type { BotContext, UsersBot } from "../../kernel/bots.ts";
import type { Bot, Seat } from "../../kernel/game.ts";
import { isOnBoard } from "./arena/rules.ts";
import {
  DIRECTIONS,
  type Direction,
  FLOOR,
  FRUIT,
  markAt,
  neighbor,
  OPPOSITE,
  type Point,
  SEALED,
  samePoint,
  WALL,
} from "./board.ts";
import { type SnakeState, score } from "./rules.ts";
import { bodyOf, isArena, seenBy } from "./snakes.ts";

/** `x` runs right and `y` runs down, from 0 at the top left. */
export interface SnakeView {
  readonly width: number;
  readonly height: number;
  /** Whether the snake comes back in at the opposite edge. */
  readonly wraps: boolean;
  readonly walls: readonly Point[];
  readonly fruits: readonly Point[];
  readonly head: Point;
  /** From the head to the tail. */
  readonly body: readonly Point[];
  /** The direction of the last move. */
  readonly heading: Direction;
  /** The three ways on. `isSafe` says whether the snake survives that one move. */
  readonly moves: readonly {
    readonly direction: Direction;
    readonly to: Point;
    readonly isSafe: boolean;
  }[];
  readonly score: number;
  /** Where several play, the other bodies on the board, each from its head. `isSafe` cannot foresee a meeting of heads. */
  readonly rivals?: readonly (readonly Point[])[];
}

/** It is asked before each move. Without an answer, or with one that would reverse it, the snake goes straight on. */
export type SnakeBot = (view: SnakeView, context: BotContext) => Direction | null | undefined;

const copyOf = ({ x, y }: Point): Point => ({ x, y });

function wallsOf({ board }: SnakeState): Point[] {
  return board.rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === WALL || mark === SEALED ? { x, y } : [])),
  );
}

function snakeView(state: SnakeState, walls = wallsOf(state)): SnakeView {
  const { board, head, tail, heading } = state;
  const moves = DIRECTIONS.filter((direction) => direction !== OPPOSITE[heading]).map(
    (direction) => {
      const to = neighbor(board, head, direction);
      return {
        direction,
        to,
        isSafe: [FLOOR, FRUIT].includes(markAt(board, to)) || samePoint(to, tail),
      };
    },
  );
  const { width, height, wraps } = board;
  const fruits = state.fruits.map(copyOf);
  return {
    width,
    height,
    wraps,
    walls,
    fruits,
    head: copyOf(head),
    body: bodyOf(state),
    heading,
    moves,
    score: score(state),
  };
}

function rivalsOf(state: SnakeState, seat: Seat): Pick<SnakeView, "rivals"> {
  if (!isArena(state)) return {};
  const others = [...state.arena.crashTicks.keys()].filter(
    (other) => other !== seat && isOnBoard(state, other),
  );
  return { rivals: others.map((other) => bodyOf(seenBy(state, other))) };
}

export function steeringBot(bot: UsersBot, seat: Seat = 0): Bot<SnakeState> {
  let walls: Point[] | undefined;
  return {
    next(state, rng) {
      walls ??= wallsOf(state);
      const own = seenBy(state, seat);
      // Before the snakes start, a turn waits, and a second would follow it blindly.
      if (own.crashedInto || (isArena(state) && own.turns.length > 0)) return [];
      const answer = bot.ask({ ...snakeView(own, walls), ...rivalsOf(state, seat) }, rng);
      if (answer === undefined || answer === null) return [];
      const button =
        DIRECTIONS.find((direction) => direction === answer) ??
        bot.reject(answer, 'is not "up", "down", "left" or "right"');
      return [{ kind: "press", button, held: false }];
    },
  };
}
