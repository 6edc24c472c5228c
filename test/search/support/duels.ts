import { isOver, moveComputers, startRun } from "../../../src/runner/runner.ts";
import { matchFor } from "../../../src/runner/seating.ts";

/** The winners of one match among computers. */
export function playOut(game, players, seed, options = {}) {
  let run = startRun(matchFor(game, players, options, seed));
  while (!isOver(run)) {
    const { run: next, events } = moveComputers(run);
    if (events.length === 0) throw new Error("The computer has made no move.");
    run = next;
  }
  return run.match.outcome.winners;
}

/** How the first player does against the second, who take turns to begin. */
export function tally(game, [one, other], games) {
  const counts = { won: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const seat = seed % 2;
    const winners = playOut(game, seat === 0 ? [one, other] : [other, one], seed);
    if (winners.length > 0) counts[winners.includes(seat) ? "won" : "lost"]++;
  }
  return counts;
}
