import { applyInputs, Rng, startMatch, tickMatch } from "../../src/index.ts";
import { gestureAt } from "../../src/kernel/gestures.ts";

export const tap = (button, seat = 0) => ({ seat, kind: "press", button, held: false });
export const hold = (button, seat = 0) => ({ seat, kind: "press", button, held: true });
export const letGo = (button, seat = 0) => ({ seat, kind: "release", button });

export const click = (x, y, seat = 0) => ({ seat, ...gestureAt("click", { x, y }) });

/** Each step is a button to tap, an input, or a number of ticks. */
export function play(match, ...steps) {
  let current = match;
  for (const step of steps) {
    if (typeof step !== "number") {
      current = applyInputs(current, [typeof step === "string" ? tap(step) : step]);
    } else for (let tick = 0; tick < step; tick++) current = tickMatch(current);
  }
  return current;
}

function randomInput(match, rng) {
  const seat = rng.below(match.setup.seats);
  const { buttons, pointer, gestures, text, moves } = match.game.controls;
  if (gestures && (buttons.length === 0 || rng.below(3) === 0))
    return { seat, ...gestureAt(rng.pick(gestures), { x: rng.below(10), y: rng.below(10) }) };
  if (pointer && rng.below(3) === 0) {
    const phase = rng.pick(["down", "drag", "up"]);
    return { seat, kind: "point", phase, x: rng.below(16), y: rng.below(16) };
  }
  if (buttons.length === 0 && moves) return { seat, kind: "text", text: rng.pick(moves) };
  if (text && rng.below(5) === 0) {
    // Words from the screen, so that some of them mean something.
    const words = JSON.stringify(match.game.view(match.state, seat)).match(/(?<="text":")[^"]+/g);
    return { seat, kind: "text", text: `${rng.pick(["hint", "a1", "", "?"])} ${rng.pick(words)}` };
  }
  return rng.pick([tap, hold, letGo])(rng.pick(buttons).name, seat);
}

/** Every match on the way through a game of random inputs and ticks. */
export function* randomPlay(game, { seed, options = {}, steps = 400 }) {
  const rng = new Rng(seed + 1);
  let match = startMatch(game, { seed, options });
  yield match;
  for (let step = 0; step < steps && !match.outcome; step++) {
    const ticks = game.clock && rng.below(2) === 0;
    match = ticks ? tickMatch(match) : applyInputs(match, [randomInput(match, rng)]);
    yield match;
  }
}

export function randomMatch(game, setup) {
  return [...randomPlay(game, setup)].at(-1);
}
