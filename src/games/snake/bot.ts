// The bot: it plans a route to a fruit and steers along it. On a board that has a closed tour it
// stays on one, and so fills the board. Elsewhere it keeps a way to its tail for as long as it can.
import type { Action, Bot } from "../../kernel/game.ts";
import { Rng } from "../../kernel/rng.ts";
import {
  type Board,
  cellNumber,
  DIRECTIONS,
  type Direction,
  FLOOR,
  FRUIT,
  markAt,
  neighbor,
  OPPOSITE,
  samePoint,
  WALL,
} from "./board.ts";
import { fillingPlanner, joiningRoute, wrappingPlanner } from "./bot-fill.ts";
import {
  type Exits,
  exitsOf,
  NOWHERE,
  type Planner,
  type Position,
  positionOf,
  type Route,
} from "./bot-grid.ts";
import { carefulRoute, recklessRoute } from "./bot-roam.ts";
import { layOddStreets, layStreets, liesOnTour, type Streets } from "./bot-streets.ts";
import type { SnakeState } from "./rules.ts";
import { hasClosedTour } from "./tour.ts";

// Moves without a fruit, for each cell of the board, after which the bot eats or dies. Some fruit
// is never safe to take, and the game must end all the same.
const PATIENCE = 20;

/** What the bot remembers from one fruit to the next. */
interface Hunt {
  readonly length: number;
  /** Where the last move should have put the head. */
  head: number;
  moves: number;
  /** The rest of the route, next cell last. */
  ahead: number[];
  /** Set once the body is known to lie on a closed tour. */
  filling?: Planner;
}

function streetsOf({ width, height, wraps, rows }: Board): Streets | null {
  if (rows.some((row) => row.includes(WALL))) return null;
  if (hasClosedTour(width, height)) return layStreets(width, height, wraps);
  return wraps ? layOddStreets(width, height) : null;
}

/** Undefined unless the body lies on a closed tour. */
function plannerFor({ wraps }: Board, streets: Streets, position: Position): Planner | undefined {
  if (wraps) return wrappingPlanner(streets, position);
  return liesOnTour(streets, position) ? fillingPlanner(streets) : undefined;
}

function isStarving({ width, height }: Board, hunt: Hunt): boolean {
  return hunt.moves > PATIENCE * width * height;
}

/** Toward `target`. Without one, any way that lives, unless it is time to give up. */
function steer(state: SnakeState, target: number, givesUp: boolean, rng: Rng): Direction {
  const { board, head, tail, heading } = state;
  const free: Direction[] = [];
  const fatal: Direction[] = [];
  for (const direction of DIRECTIONS) {
    const point = neighbor(board, head, direction);
    if (direction === OPPOSITE[heading] || samePoint(point, tail)) continue;
    const mark = markAt(board, point);
    if (mark !== FLOOR && mark !== FRUIT) fatal.push(direction);
    else if (cellNumber(board, point) === target) return direction;
    else free.push(direction);
  }
  const mustCrash = free.length === 0 || (givesUp && fatal.length > 0);
  return rng.pick(mustCrash ? fatal : free);
}

export function snakeBot(): Bot<SnakeState> {
  // The seed is fixed, so the same game is always played the same way.
  const rng = new Rng(0);
  let streets: Streets | null | undefined;
  let exits: Exits | undefined;
  let hunt: Hunt = { length: 0, head: NOWHERE, moves: 0, ahead: [] };

  function plan(state: SnakeState): Route {
    const position = positionOf(state);
    if (streets === undefined) streets = streetsOf(state.board);
    if (streets) hunt.filling ??= plannerFor(state.board, streets, position);
    if (hunt.filling) return hunt.filling(position);

    exits ??= exitsOf(state.board);
    if (isStarving(state.board, hunt)) return recklessRoute(exits, position, rng);
    const joining = streets && hunt.moves === 0 ? joiningRoute(streets, position, rng) : null;
    return joining ?? carefulRoute(exits, position, rng);
  }

  return {
    next(state): Action[] {
      const { board, head, length } = state;
      // A saved game may hold turns that a person typed. They come first.
      if (state.turns.length > 0) return [];
      if (length !== hunt.length || cellNumber(board, head) !== hunt.head) {
        hunt = { length, head: NOWHERE, moves: 0, ahead: [] };
      }
      if (hunt.ahead.length === 0) hunt.ahead = [...plan(state)].reverse();
      const direction = steer(state, hunt.ahead.pop() ?? NOWHERE, isStarving(board, hunt), rng);
      hunt.head = cellNumber(board, neighbor(board, head, direction));
      hunt.moves++;
      return direction === state.heading ? [] : [{ kind: "press", button: direction, held: false }];
    },
  };
}
