import { expect, test } from "vitest";
import { applyInput, loadCartridge, recordMatch, startMatch, tickMatch } from "../../src/index.ts";

const GAME = loadCartridge(`(def title "T" width 3 height 3 players 2)
(defn init () (say "Begin") (random 1000))
(defn on-tick (n) (say "Tick " n) (+ n (random 1000)))
(defn on-key (n key) (cond (eq? key 'up) (refuse "No.") (eq? key 'down) (/ n 0) (random n)))
(defn view (n player) (caption n " for " player))
(defn score (n player) (* n player))`);
const START = startMatch(GAME, { seed: 5 });
const pressing = (button) => () =>
  applyInput(START, { kind: "press", button, held: false, seat: 0 });

function facts(match) {
  if ("refused" in match) return match;
  const { log, outcome, rngState, state } = match;
  return { log, outcome, rngState, frame: GAME.view(state, 1), replay: recordMatch(match) };
}

test.each([
  ["the start", () => startMatch(GAME, { seed: 5 }), 6],
  ["two ticks", () => tickMatch(tickMatch(START)), 12],
  ["a move", pressing("left"), 6],
  ["a refused move", pressing("up"), 1],
  ["an error and a tick", () => [pressing("down")(), tickMatch(START)][0], 7],
])("%s can be put aside after every call, and comes out the same", (_, work, calls) => {
  const job = GAME.inSlices(work);
  const attempts = [];
  while (!attempts.at(-1)?.done) {
    attempts.push(job.next());
    // Other matches go on meanwhile.
    tickMatch(START);
  }
  expect(attempts).toHaveLength(calls + 1);
  expect(facts(attempts.at(-1).value)).toEqual(facts(work()));
});
