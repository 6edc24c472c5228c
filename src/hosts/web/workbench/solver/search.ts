// The worker's side of Solve: what `playfold solve` does, as a series of reports.
import { playedIn, rehearsalOf, runAgain } from "../../../../arcade/rehearsal.ts";
import { loadCartridge } from "../../../../cartridge/cartridge.ts";
import type { Game } from "../../../../kernel/game.ts";
import { LEVEL_OPTION } from "../../../../kernel/game.ts";
import type { Match } from "../../../../kernel/match.ts";
import { type SolverProgress, USUAL_MAX_STATES } from "../../../../search/solver.ts";
import {
  caveatsOn,
  describeProgress,
  describeSolved,
  describeSteps,
  type Solved,
  solveMatch,
  startsToSolve,
} from "../../../../search/solving.ts";
import { problemsIn } from "../game/cartridge-problems.ts";
import { plainProblem } from "../problems.ts";
import { exampleFor } from "./example-text.ts";
import type { Answer, SolverReport, Task } from "./protocol.ts";

const NOTHING_FOUND: SolverReport = { answers: [], notes: [], problems: [], levelCount: 0 };

const ADVICE_AT_LIMIT =
  "To get further, give the game an estimate, or keep counters out of its state.";

function whyNot({ title, seats, bot }: Game): string {
  const reason = `Solve is for games for one, and ${title} needs ${seats.min} players.`;
  return bot ? `${reason} To play it alone, give the computer a seat under Options.` : reason;
}

function startsFor(game: Game, { seed, options, isForAllLevels }: Task): Match[] {
  const present = runAgain({ seed, seats: 1, options, inputs: [], ticks: 0 }, game).end;
  if (!isForAllLevels) return [present];
  const { [LEVEL_OPTION]: _, ...others } = present.setup.options;
  return startsToSolve(game, seed, others);
}

function answerTo(solved: Solved): Answer {
  const { solution, end } = solved;
  const text = describeSolved(solved);
  if (solution.result !== "won" || !end) return { text };
  const played = playedIn(rehearsalOf(end));
  return { text, played, moves: describeSteps(solution.steps), example: exampleFor(solved) };
}

function notesOn(game: Game, all: readonly Solved[]): string[] {
  const metLimit = all.some(
    ({ solution }) => solution.result === "undecided" && solution.reason === "limit",
  );
  return [
    ...(game.seats.max > 1 ? ["This is the answer for one player alone."] : []),
    ...caveatsOn(all),
    ...(metLimit ? [ADVICE_AT_LIMIT] : []),
  ];
}

function underWay(start: Match, reached: SolverProgress): SolverReport["underWay"] {
  const solution = { ...reached, result: "undecided", reason: "stopped" } as const;
  return {
    progress: describeProgress(start, reached),
    ifStopped: describeSolved({ start, solution }),
  };
}

/** It yields a report whenever `isDue`, and ends with the last. */
export function* search(task: Task, isDue: () => boolean): Generator<SolverReport, SolverReport> {
  let game: Game;
  try {
    game = loadCartridge(task.source.text, task.source.name);
  } catch (thrown) {
    return { ...NOTHING_FOUND, notes: ["It cannot be solved yet."], problems: problemsIn(thrown) };
  }
  if (game.seats.min > 1) return { ...NOTHING_FOUND, notes: [whyNot(game)] };
  const all: Solved[] = [];
  let found = { ...NOTHING_FOUND, levelCount: game.levels?.length ?? 1 };
  for (const start of startsFor(game, task)) {
    const solving = solveMatch(start, { maxStates: USUAL_MAX_STATES });
    let step = solving.next();
    for (; !step.done; step = solving.next())
      if (isDue()) yield { ...found, underWay: underWay(start, step.value) };
    all.push(step.value);
    found = {
      ...found,
      answers: [...found.answers, answerTo(step.value)],
      notes: notesOn(game, all),
      problems: [...new Set(all.flatMap(({ fault }) => fault ?? []))].map(plainProblem),
    };
  }
  return found;
}
