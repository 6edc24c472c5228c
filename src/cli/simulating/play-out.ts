// One game without a screen, from its start until it ends or is stopped.
import { inputCount, type Match } from "../../kernel/match.ts";
import {
  computersToMove,
  isOver,
  moveComputer,
  type Run,
  thinking,
  tickRun,
} from "../../runner/runner.ts";

export interface Target {
  readonly figure: string;
  readonly value: number;
}

export interface Limits {
  /** Ticks or, in a game with no clock, moves. */
  readonly maxSteps: number;
  /** Slices of the computers' thought, since the first seat's score last changed. */
  readonly maxThought: number;
  readonly until?: Target;
  /** Only a recording needs the inputs, which would fill the memory in a long game. */
  readonly keepsInputs: boolean;
}

export interface Played {
  readonly match: Match;
  readonly ending: "over" | "target" | "limit" | "thought" | "stuck" | "interrupted";
}

const STEPS_BETWEEN_TRIMS = 2000;

/** The newest input stays, since the bots' chance depends on its count. */
function withoutPast(match: Match): Match {
  const { history } = match;
  return { ...match, history: history && { ...history, earlier: null }, before: undefined };
}

function hasReached({ game, state }: Match, target: Target | undefined): boolean {
  return target !== undefined && (game.figures(state, 0)[target.figure] ?? 0) >= target.value;
}

/** `moveComputers`, with breaks in which Ctrl+C can be heard. */
function* afterComputers(start: Run): Generator<Match, { run: Run; slices: number }> {
  let run = start;
  let slices = 0;
  for (const seat of computersToMove(start)) {
    if (isOver(run)) break;
    const thought = thinking(run, seat);
    let slice = thought.next();
    for (; !slice.done; slice = thought.next()) {
      slices++;
      yield run.match;
    }
    run = moveComputer(run, seat, slice.value).run;
  }
  return { run, slices };
}

const scoreOf = ({ game, state }: Match): number => game.figures(state, 0).score;

/** Yields the match so far after each step, and while a computer thinks. */
export function* playOut(start: Run, limits: Limits): Generator<Match, Played> {
  let run = start;
  let thought = 0;
  for (let steps = 0; ; steps++) {
    const { match } = run;
    if (match.outcome) return { match, ending: "over" };
    if (hasReached(match, limits.until)) return { match, ending: "target" };
    const length = match.game.clock ? match.ticks : inputCount(match);
    if (length >= limits.maxSteps) return { match, ending: "limit" };
    if (thought > limits.maxThought) return { match, ending: "thought" };
    if (match.game.clock) run = tickRun(run);
    else {
      const moved = yield* afterComputers(run);
      run = moved.run;
      thought = scoreOf(run.match) === scoreOf(match) ? thought + moved.slices : 0;
    }
    if (run.match === match) return { match, ending: "stuck" };
    if (!limits.keepsInputs && steps % STEPS_BETWEEN_TRIMS === 0)
      run = { ...run, match: withoutPast(run.match) };
    yield run.match;
  }
}
