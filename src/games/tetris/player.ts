// One player's side of the game: steering a piece, locking it, and taking the next.
import { type Bag, draw } from "./bag.ts";
import { type Clear, isDifficult, pointsFor, spinOf } from "./clears.ts";
import { descend, type Falling, fall, shift, spawn, turn } from "./falling.ts";
import {
  type Handling,
  type HeldKeys,
  heldLonger,
  NO_KEYS,
  repeatsDue,
  withSide,
} from "./handling.ts";
import { ALL_ROWS, type Matrix, VISIBLE_ROWS, withoutFullRows, withPiece } from "./matrix.ts";
import { type Kind, lowestRow, type Turn } from "./pieces.ts";
import { EMPTY_TALLY, NO_PRESSES, type Presses, type Tally, withLock, withPress } from "./tally.ts";

export type Defeat = "block out" | "lock out" | "top out";

/** Garbage on its way: rows that share a hole. */
export interface Attack {
  readonly rows: number;
  readonly hole: number;
  /** The tick from which it may rise. */
  readonly due: number;
}

export interface Player {
  readonly matrix: Matrix;
  /** Null between a lock and the next piece, and after a defeat. */
  readonly falling: Falling | null;
  readonly bag: Bag;
  readonly hold: Kind | null;
  readonly mayHold: boolean;
  readonly keys: HeldKeys;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly lastLockTick: number;
  /** How many locks in a row have cleared lines. */
  readonly streak: number;
  readonly lastClearWasDifficult: boolean;
  readonly announcement: { readonly clear: Clear; readonly tick: number } | null;
  readonly incoming: readonly Attack[];
  readonly sent: number;
  readonly defeat: Defeat | null;
  readonly presses?: Presses;
  readonly tally?: Tally;
}

const HARD_DROP_POINTS_PER_ROW = 2;

export function newPlayer(matrix: Matrix, bag: Bag): Player {
  return {
    matrix,
    falling: null,
    bag,
    hold: null,
    mayHold: true,
    keys: NO_KEYS,
    score: 0,
    lines: 0,
    pieces: 0,
    lastLockTick: 0,
    streak: 0,
    lastClearWasDifficult: false,
    announcement: null,
    incoming: [],
    sent: 0,
    defeat: null,
    presses: NO_PRESSES,
    tally: EMPTY_TALLY,
  };
}

function withSpawned(player: Player, kind: Kind): Player {
  const falling = spawn(player.matrix, kind);
  return { ...player, falling, defeat: falling ? null : "block out" };
}

export function withNextPiece(player: Player): Player {
  if (player.defeat) return player;
  if (player.matrix.length > ALL_ROWS) return { ...player, defeat: "top out" };
  const { kind, bag } = draw(player.bag);
  return withSpawned({ ...player, bag }, kind);
}

export function swapHold(player: Player): Player {
  if (!player.falling || !player.mayHold) return player;
  const swapped = { ...player, hold: player.falling.piece.kind, mayHold: false };
  return player.hold ? withSpawned(swapped, player.hold) : withNextPiece(swapped);
}

/** Spelt out for speed, as `withPlayers` is. */
function changed(
  player: Player,
  falling: Falling | null,
  score: number,
  presses?: Presses,
  keys = player.keys,
): Player {
  return {
    matrix: player.matrix,
    falling,
    bag: player.bag,
    hold: player.hold,
    mayHold: player.mayHold,
    keys,
    score,
    lines: player.lines,
    pieces: player.pieces,
    lastLockTick: player.lastLockTick,
    streak: player.streak,
    lastClearWasDifficult: player.lastClearWasDifficult,
    announcement: player.announcement,
    incoming: player.incoming,
    sent: player.sent,
    defeat: player.defeat,
    presses,
    tally: player.tally,
  };
}

export function withKeys(player: Player, keys: HeldKeys): Player {
  return changed(player, player.falling, player.score, player.presses, keys);
}

export function withPressCounted(player: Player, button: string, isHeld: boolean): Player {
  return changed(player, player.falling, player.score, withPress(player.presses, button, isHeld));
}

/** Moves the piece, and pays `pointsPerRow` for each row that it goes down. */
function steered(
  player: Player,
  move: (matrix: Matrix, falling: Falling) => Falling,
  pointsPerRow = 0,
): Player {
  if (!player.falling) return player;
  const falling = move(player.matrix, player.falling);
  if (falling === player.falling) return player;
  const rows = player.falling.piece.y - falling.piece.y;
  return changed(player, falling, player.score + rows * pointsPerRow, player.presses);
}

export function pressSide(player: Player, side: -1 | 1, isHeld: boolean): Player {
  const pressed = isHeld ? withKeys(player, withSide(player.keys, side, true)) : player;
  return steered(pressed, (matrix, falling) => shift(matrix, falling, side, 1));
}

export function pressTurn(player: Player, by: Turn): Player {
  return steered(player, (matrix, falling) => turn(matrix, falling, by));
}

function softDropped(player: Player, rows: number): Player {
  return steered(player, (matrix, falling) => descend(matrix, falling, rows), 1);
}

export function pressSoftDrop(player: Player, isHeld: boolean, handling: Handling): Player {
  const pressed = isHeld ? withKeys(player, { ...player.keys, softDrop: true }) : player;
  return softDropped(pressed, handling.softDrop === 0 ? Infinity : 1);
}

export function hardDropped(player: Player): Player {
  return steered(
    player,
    (matrix, falling) => descend(matrix, falling, Infinity),
    HARD_DROP_POINTS_PER_ROW,
  );
}

function repeated(player: Player, handling: Handling): Player {
  const held = player.keys.sides.at(-1);
  const columns = held ? repeatsDue(held.ticks, handling) : 0;
  if (!held || columns === 0) return player;
  return steered(player, (matrix, falling) => shift(matrix, falling, held.side, columns));
}

/** Held keys whose speed is "at once" do not wait for a tick, so a quick drop lands where it should. */
export function withInstantMoves(player: Player, handling: Handling): Player {
  const slid = handling.arr === 0 ? repeated(player, handling) : player;
  return handling.softDrop === 0 && slid.keys.softDrop ? softDropped(slid, Infinity) : slid;
}

/** One tick of held keys and gravity. */
export function tickPlayer(player: Player, level: number, handling: Handling): Player {
  const keys = heldLonger(player.keys);
  const slid =
    keys === player.keys
      ? player
      : withInstantMoves(repeated(withKeys(player, keys), handling), handling);
  const factor = keys.softDrop ? Math.max(1, handling.softDrop) : 1;
  const fallen = steered(
    slid,
    (matrix, falling) => fall(matrix, falling, level, factor),
    keys.softDrop ? 1 : 0,
  );
  return withInstantMoves(fallen, handling);
}

/** Locks the piece where it is and scores it. The next piece is not yet dealt. */
export function lock(
  player: Player,
  falling: Falling,
  level: number,
  tick: number,
): { player: Player; clear: Clear } {
  const placed = withPiece(player.matrix, falling.piece);
  const matrix = withoutFullRows(placed);
  const lines = placed.length - matrix.length;
  const spin = spinOf(player.matrix, falling);
  const difficult = isDifficult(lines, spin);
  const clear: Clear = {
    lines,
    spin,
    backToBack: difficult && player.lastClearWasDifficult,
    combo: lines > 0 ? player.streak : 0,
    perfect: matrix.length === 0,
  };
  const locked: Player = {
    ...player,
    matrix,
    falling: null,
    mayHold: true,
    score: player.score + pointsFor(clear, level),
    lines: player.lines + lines,
    pieces: player.pieces + 1,
    lastLockTick: tick,
    streak: lines > 0 ? player.streak + 1 : 0,
    lastClearWasDifficult: lines > 0 ? difficult : player.lastClearWasDifficult,
    announcement: lines > 0 || spin !== "none" ? { clear, tick } : player.announcement,
    defeat: lowestRow(falling.piece) >= VISIBLE_ROWS ? "lock out" : null,
    presses: NO_PRESSES,
    tally: withLock(player.tally, player.presses, player.matrix, falling.piece, clear),
  };
  return { player: locked, clear };
}
