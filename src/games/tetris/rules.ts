// The whole game: inputs and ticks reach the players, and each lock has its consequences.
import { type Input, type Refusal, type Seat, seatsOf } from "../../kernel/game.ts";
import type { Rng } from "../../kernel/rng.ts";
import { withAttack } from "./battle/rules.ts";
import { attackFor } from "./clears.ts";
import { mustLock, TICKS_PER_SECOND } from "./falling.ts";
import { attack, digSupply, toppedUp, withDueGarbage } from "./garbage.ts";
import { withSide } from "./handling.ts";
import { garbageRows } from "./matrix.ts";
import { levelOf, mayUndoDefeat } from "./modes.ts";
import type { TetrisOptions } from "./options.ts";
import type { Turn } from "./pieces.ts";
import {
  hardDropped,
  lock,
  newPlayer,
  type Player,
  pressSide,
  pressSoftDrop,
  pressTurn,
  swapHold,
  tickPlayer,
  withInstantMoves,
  withKeys,
  withNextPiece,
  withPressCounted,
} from "./player.ts";
import { matrixOf } from "./position.ts";
import { playerAt, type TetrisState, withPlayer, withPlayers } from "./state.ts";

const MAX_UNDOS = 100;
// The drop that follows a top-out in a flurry of keys is not meant to end the game.
const TICKS_BEFORE_CONCEDING = TICKS_PER_SECOND;

const SIDES: Readonly<Record<string, -1 | 1>> = { left: -1, right: 1 };
export const TURNS: Readonly<Record<string, Turn>> = { clockwise: 1, half: 2, anticlockwise: 3 };

function deal(state: TetrisState, seat: Seat): TetrisState {
  const player = withNextPiece(playerAt(state, seat));
  const dealt = withPlayer(state, seat, withInstantMoves(player, state.options));
  if (state.options.mode !== "zen") return dealt;
  return { ...dealt, checkpoints: [...state.checkpoints.slice(-MAX_UNDOS), player] };
}

function withDigRows(state: TetrisState): TetrisState {
  const { player, supply } = toppedUp(playerAt(state, 0), state.digSupply);
  return { ...withPlayer(state, 0, player), digSupply: supply };
}

export function start(options: TetrisOptions, seats: number, rng: Rng): TetrisState {
  const player = newPlayer(matrixOf(options.board), { queue: options.queue, rngState: rng.next() });
  const isBattle = seats > 1 && options.mode !== "versus";
  const empty: TetrisState = {
    options,
    ticks: 0,
    players: new Array<Player>(seats).fill(player),
    digSupply: options.mode === "dig" ? digSupply(options.garbage, rng) : [],
    checkpoints: [],
    conceded: false,
    ...(isBattle && { battle: { holeSeed: rng.next(), lastTargets: seatsOf(seats) } }),
  };
  return empty.players.reduce((state, _, seat) => deal(state, seat), withDigRows(empty));
}

/** Garbage waits while a combo lasts, and rises after a lock that clears nothing. */
function lockAndDeal(state: TetrisState, seat: Seat, rng: Rng): TetrisState {
  const before = playerAt(state, seat);
  if (!before.falling) return state;
  const { player, clear } = lock(before, before.falling, levelOf(state, before), state.ticks);
  let next = withPlayer(
    state,
    seat,
    clear.lines > 0 ? player : withDueGarbage(player, state.ticks),
  );

  const rival = state.players[1 - seat];
  if (state.battle && clear.lines > 0) {
    next = withAttack(next, state.battle, seat, attackFor(clear));
  } else if (rival && clear.lines > 0) {
    const { attacker, target } = attack(player, rival, attackFor(clear), state.ticks, rng);
    next = withPlayer(withPlayer(next, seat, attacker), 1 - seat, target);
  }
  if (state.digSupply.length > 0 && (clear.lines === 0 || garbageRows(player.matrix) === 0)) {
    next = withDigRows(next);
  }
  return deal(next, seat);
}

function undo(state: TetrisState): TetrisState | Refusal {
  const earlier = state.checkpoints.at(-2);
  if (!earlier) return { refused: "There is nothing to undo. Only zen keeps the last pieces." };
  const restored = { ...earlier, keys: playerAt(state, 0).keys };
  return { ...withPlayer(state, 0, restored), checkpoints: state.checkpoints.slice(0, -1) };
}

function concede(state: TetrisState): TetrisState | Refusal {
  const waited = state.ticks - playerAt(state, 0).lastLockTick;
  return waited < TICKS_BEFORE_CONCEDING
    ? { refused: "Wait a moment." }
    : { ...state, conceded: true };
}

function released(player: Player, button: string): Player {
  const side = SIDES[button];
  if (side) return withKeys(player, withSide(player.keys, side, false));
  return button === "soft" ? withKeys(player, { ...player.keys, softDrop: false }) : player;
}

function pressed(player: Player, button: string, isHeld: boolean, options: TetrisOptions): Player {
  const side = SIDES[button];
  const turn = TURNS[button];
  if (side) return pressSide(player, side, isHeld);
  if (turn) return pressTurn(player, turn);
  return button === "soft" ? pressSoftDrop(player, isHeld, options) : swapHold(player);
}

function counted(player: Player, input: Input): Player {
  return input.kind === "press" ? withPressCounted(player, input.button, input.held) : player;
}

export function step(state: TetrisState, input: Input, rng: Rng): TetrisState | Refusal {
  if (!("button" in input)) return { refused: "Only buttons steer." };
  const { seat, button } = input;
  const player = playerAt(state, seat);
  if (state.battle && player.defeat) return { refused: "You are out." };
  if (input.kind === "press" && button === "undo") return undo(state);
  if (input.kind === "press" && button === "hard") {
    if (mayUndoDefeat(state)) return concede(state);
    return lockAndDeal(withPlayer(state, seat, counted(hardDropped(player), input)), seat, rng);
  }
  const after =
    input.kind === "press"
      ? pressed(player, button, input.held, state.options)
      : released(player, button);
  if (after === player) return { refused: "That changes nothing now." };
  return withPlayer(state, seat, withInstantMoves(counted(after, input), state.options));
}

export function tick(state: TetrisState, rng: Rng): TetrisState {
  const { options } = state;
  const players = state.players.map((player) =>
    tickPlayer(player, levelOf(state, player), options),
  );
  let next = withPlayers(state, players, state.ticks + 1);
  for (let seat = 0; seat < players.length; seat++) {
    const { matrix, falling } = players[seat] as Player;
    if (falling && mustLock(matrix, falling)) next = lockAndDeal(next, seat, rng);
  }
  return next;
}
