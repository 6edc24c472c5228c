// Long thoughts on a screen: a computer's next move, or a hint. They go on a little at each tick.
import { counted } from "../common/text.ts";
import type { Action, Controls } from "../kernel/game.ts";
import type { Hint } from "../kernel/lookahead.ts";
import { inputCount, type Match } from "../kernel/match.ts";
import { describeAction } from "../kernel/typed-moves.ts";

/** Ticks a second while a thought goes on. */
export const THINKING_RATE = 50;
/** Of each tick's 20 milliseconds, the rest is for keys and for drawing. */
const MILLISECONDS_IN_TICK = 14;

/** A search that is under way, or has ended. */
export class Thought<Result> {
  /** It is about this position, and is of no use in another. */
  readonly #state: unknown;
  readonly #inputs: number;
  readonly #search: Generator<void, Result>;
  #end: { readonly result: Result } | undefined;

  constructor(match: Match, search: Generator<void, Result>) {
    this.#state = match.state;
    this.#inputs = inputCount(match);
    this.#search = search;
  }

  isAbout(match: Match): boolean {
    return match.state === this.#state && inputCount(match) === this.#inputs;
  }

  /** Undefined until it has ended. */
  get result(): Result | undefined {
    return this.#end?.result;
  }

  /** `now` gives milliseconds. Without it, this takes only the search's next slice. */
  goOn(now?: () => number): void {
    const until = now ? now() + MILLISECONDS_IN_TICK : -Infinity;
    while (!this.#end) {
      const progress = this.#search.next();
      if (progress.done) this.#end = { result: progress.value };
      else if (!now || now() >= until) return;
    }
  }
}

// biome-ignore lint/correctness/useYield: there is nothing left to wait for
export function* alreadyKnown<Result>(result: Result): Generator<void, Result> {
  return result;
}

export interface ComputersThought {
  readonly thought: Thought<readonly Action[]>;
  /** On the match's stopwatch. */
  readonly notBefore: number;
}

const LEAST_SECONDS_TO_ANSWER = 0.4;
const MOST_SECONDS_TO_ANSWER = 3;
const CHARACTERS_READ_IN_SECOND = 40;

/** However fast the computer is, a person needs a moment to see the last move and to read what was said of it. */
export function secondsBeforeAnswer({ said }: Match): number {
  const characters = said.reduce((sum, { to, text }) => sum + (to === "all" ? text.length : 0), 0);
  return Math.min(
    LEAST_SECONDS_TO_ANSWER + characters / CHARACTERS_READ_IN_SECOND,
    MOST_SECONDS_TO_ANSWER,
  );
}

/** What a screen shows of a hint. */
export interface HintView {
  readonly result: Hint["result"] | "thinking";
  readonly text: string;
  /** The move that it advises. Asking for the hint again makes it. */
  readonly move?: Action;
}

function describeMove(move: Action, { buttons }: Controls): string {
  if (move.kind === "press")
    return buttons.find(({ name }) => name === move.button)?.label ?? move.button;
  if (move.kind !== "point") return `type ${describeAction(move)}`;
  const verb = move.from ? "drag" : move.gesture === "second" ? "right-click" : "click";
  return `${verb} ${describeAction(move).replace("mark ", "")}`;
}

export function hintView(hint: Hint | undefined, { game }: Match): HintView {
  if (!hint) return { result: "thinking", text: "Looking for a way..." };
  const [move] = hint.result === "won" ? hint.moves : [];
  if (hint.result === "won" && move) {
    const text = `Hint: ${describeMove(move, game.controls)}. A win is ${counted(hint.moves.length, "move")} away.`;
    return { result: hint.result, text, move };
  }
  if (hint.result === "undecided")
    return { result: hint.result, text: "No hint: the solver could not decide this position." };
  const advice = game.canUndo ? "Undo, or restart." : "Restart to try again.";
  return { result: hint.result, text: `This can no longer be won. ${advice}` };
}
