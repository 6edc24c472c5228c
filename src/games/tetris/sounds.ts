// What a player hears. A rival is heard only through its attacks.

import type { Input, Seat } from "../../kernel/game.ts";
import { type Effect, melody, type Sound } from "../../kernel/sound.ts";
import { type Clear, isDifficult } from "./clears.ts";
import { levelOf, outcome } from "./modes.ts";
import type { Player } from "./player.ts";
import { playerAt, type TetrisState } from "./state.ts";

const effect = (name: Effect): Sound => ({ effect: name });

const SHIFT = [effect("click")];
const TURN = [melody("sine", [76], 0.03)];
const HOLD = [melody("triangle", [67, 62], 0.04)];
const STEERING: Readonly<Record<string, readonly Sound[]>> = {
  left: SHIFT,
  right: SHIFT,
  clockwise: TURN,
  anticlockwise: TURN,
  half: TURN,
  hold: HOLD,
};

/** A major chord, upward. */
const CHORD = [67, 71, 74, 79, 83, 86, 91];
const HIGHEST_COMBO = 8;

/** A note more for each line, and a semitone higher for each clear of a combo. */
function soundOfClear({ lines, spin, combo, perfect }: Clear): Sound {
  const count = perfect ? CHORD.length : lines + 1 + Number(spin !== "none");
  const pitches = CHORD.slice(0, count).map((pitch) => pitch + Math.min(combo, HIGHEST_COMBO));
  return melody(perfect || isDifficult(lines, spin) ? "square" : "triangle", pitches, 0.055);
}

function soundsOfLock(
  state: TetrisState,
  before: Player,
  after: Player,
  isDropped: boolean,
): Sound[] {
  const sounds = [effect(isDropped ? "drop" : "step")];
  const clear = after.announcement !== before.announcement && after.announcement?.clear;
  if (clear) sounds.push(soundOfClear(clear));
  if (levelOf(state, after) > levelOf(state, before)) sounds.push(effect("power"));
  if (!clear && after.incoming !== before.incoming) sounds.push(effect("hit"));
  return sounds;
}

function soundsFor(
  seat: Seat,
  earlier: TetrisState,
  state: TetrisState,
  input?: Input,
): readonly Sound[] | undefined {
  const [before, after] = [playerAt(earlier, seat), playerAt(state, seat)];
  if (state.battle && before.defeat) return undefined;
  const button = input?.kind === "press" && input.seat === seat ? input.button : undefined;
  const hasLocked = after.pieces > before.pieces;
  const mayHaveEnded =
    hasLocked ||
    button === "hold" ||
    state.players.length > 1 ||
    state.conceded ||
    state.options.mode === "ultra";
  const ending = mayHaveEnded && outcome(state);
  const locking = hasLocked ? soundsOfLock(state, before, after, button === "hard") : undefined;
  if (ending) return [...(locking ?? []), effect(ending.winners.includes(seat) ? "win" : "lose")];
  if (state.battle && after.defeat) return [...(locking ?? []), effect("lose")];
  if (locking) return locking;
  if (after.incoming.length > before.incoming.length) return [effect("shoot")];
  if (after.falling === before.falling) return undefined;
  if (button) return STEERING[button];
  return after.falling?.piece.x === before.falling?.piece.x ? undefined : SHIFT;
}

/** `input` is undefined for a tick. */
export function soundsOf(
  earlier: TetrisState,
  state: TetrisState,
  input?: Input,
): readonly Sound[] | undefined {
  if (!state.battle) return soundsFor(0, earlier, state, input);
  const sounds: Sound[] = [];
  for (let to = 0; to < state.players.length; to++)
    for (const sound of soundsFor(to, earlier, state, input) ?? []) sounds.push({ to, ...sound });
  return sounds;
}
