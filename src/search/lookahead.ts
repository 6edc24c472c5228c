// Any Game as a search sees it.
import type { Action, Controls, Game } from "../kernel/game.ts";
import { Hasher, type Lookahead, type LookaheadLimits } from "../kernel/lookahead.ts";

/** Each button, and each of the commonest typed moves. */
export function movesInControls({ buttons, text, moves = [] }: Controls): Action[] {
  return [
    ...buttons.map(({ name }): Action => ({ kind: "press", button: name, held: false })),
    ...(text === undefined ? [] : moves).map((move): Action => ({ kind: "text", text: move })),
  ];
}

/** False for a game that is played only by typing or pointing freely, of which a search could try nothing. */
export function hasKnownMoves({ controls, legalMoves }: Game): boolean {
  return !!legalMoves || !!controls.gestures || movesInControls(controls).length > 0;
}

/** Marks that keep `[1, [2]]` apart from `[[1], 2]`. */
const MARKS = { integer: 1, other: 2, text: 3, open: 4, close: 5 } as const;

function hashData(data: unknown, hasher: Hasher): void {
  if (typeof data === "number" && (data | 0) === data) {
    hasher.addInteger(MARKS.integer);
    hasher.addInteger(data);
  } else if (typeof data !== "object" || data === null) {
    hasher.addInteger(typeof data === "string" ? MARKS.text : MARKS.other);
    hasher.addText(String(data));
  } else {
    hasher.addInteger(MARKS.open);
    if (Symbol.iterator in data)
      for (const item of data as Iterable<unknown>) hashData(item, hasher);
    else
      for (const key of Object.keys(data).sort()) {
        hasher.addText(key);
        hashData((data as Record<string, unknown>)[key], hasher);
      }
    hasher.addInteger(MARKS.close);
  }
}

/** For telling whether two pieces of data are the same. */
export function hashOf(data: unknown): string {
  const hasher = new Hasher();
  hashData(data, hasher);
  return `${hasher.high} ${hasher.low}`;
}

/** Nothing is known of what a step costs in a game written in TypeScript, so each counts the same. */
const WORK_OF_STEP = 100;

function plainLookahead<State>(game: Game<State>, start: State): Lookahead<State> {
  const { clock, estimate, imagine } = game;
  const { pointer, text, moves } = game.controls;
  const everyMove = movesInControls(game.controls);
  const lookahead = {
    start,
    listsEveryMove: !!game.legalMoves || (pointer === undefined && (text === undefined || !!moves)),
    work: 0,
    fault: undefined,
    moves: (state, seat) => game.legalMoves?.(state, seat) ?? everyMove,
    step(state, action, seat, rng) {
      lookahead.work += WORK_OF_STEP;
      const next = game.step(state, { ...action, seat }, rng);
      return "refused" in next ? undefined : next.state;
    },
    ...(clock && {
      tick(state, rng) {
        lookahead.work += WORK_OF_STEP;
        return clock.tick(state, rng).state;
      },
    }),
    winners: (state) => game.outcome(state)?.winners ?? null,
    turn: (state) => game.turn?.(state) ?? 0,
    score: (state, seat) => game.figures(state, seat).score,
    hash(state, hasher) {
      hashData(game.hashed ? game.hashed(state) : state, hasher);
      return true;
    },
    estimate: estimate?.bind(game),
    imagine: imagine?.bind(game),
  } satisfies Lookahead<State>;
  return lookahead;
}

export function lookaheadOf<State>(
  game: Game<State>,
  state: State,
  limits: LookaheadLimits,
): Lookahead {
  return game.lookahead?.(state, limits) ?? plainLookahead(game.headless ?? game, state);
}

/** The work between two yields of a search: a millisecond or two. */
const WORK_IN_SLICE = 20_000;

/** Gives a function that tells when a search should yield. */
export function pacerFor(lookahead: Lookahead): () => boolean {
  let due = lookahead.work + WORK_IN_SLICE;
  return () => {
    if (lookahead.work < due) return false;
    due = lookahead.work + WORK_IN_SLICE;
    return true;
  };
}

/** Runs a search without a break. */
export function finished<Result>(search: Generator<unknown, Result>): Result {
  let progress = search.next();
  while (!progress.done) progress = search.next();
  return progress.value;
}
