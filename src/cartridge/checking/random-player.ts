// Presses keys, clicks and types at random, with a temper of its own for each game.
import { type Action, type Input, MAX_TEXT_INPUT } from "../../kernel/game.ts";
import { type GridPoint, gestureAt } from "../../kernel/gestures.ts";
import type { Match } from "../../kernel/match.ts";
import type { Rng } from "../../kernel/rng.ts";
import { tokensOf } from "../../liscript/tooling.ts";
import type { Cartridge } from "../cartridge.ts";
import type { Board } from "../spots.ts";
import type { CartridgeState } from "../state.ts";

export type Step = Input | "tick";

const SHARES_OF_INPUTS = [0.05, 0.2, 0.5, 0.8];
const SLIPS = ["", "0", "-1", "2.5", "1000000", "?", "two words", "é", "("];
const NUMBER_BOUNDS = [4, 4, 10, 10, 101];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** What a game compares a move with usually stands in its source. */
function wordsIn(source: string): string[] {
  const tokens = [...tokensOf(source)];
  const words = tokens.flatMap(({ kind, text }, index) => {
    if (kind === "string") return [text.slice(1, -1), ...text.slice(1, -1).split(/\W+/)];
    return kind === "integer" || (kind === "symbol" && tokens[index - 1]?.kind !== "open")
      ? text
      : [];
  });
  return [...new Set(words)].filter((word) => word.length < MAX_TEXT_INPUT / 4);
}

export class RandomPlayer {
  readonly rng: Rng;
  readonly #cartridge: Cartridge;
  readonly #words: readonly string[];
  readonly #keys: readonly string[];
  readonly #shareOfInputs: number;
  /** Texts that the game took, as words. */
  readonly #accepted: string[][] = [];
  readonly #held = new Set<string>();

  constructor(cartridge: Cartridge, rng: Rng) {
    this.rng = rng;
    this.#cartridge = cartridge;
    this.#words = cartridge.controls.text === undefined ? [] : wordsIn(cartridge.source);
    this.#shareOfInputs = rng.pick(SHARES_OF_INPUTS);
    // Favourite keys reach the far edges, where a player who presses all alike seldom gets.
    this.#keys = cartridge.controls.buttons.flatMap(({ name }) =>
      new Array<string>(rng.pick([1, 1, 2, 8])).fill(name),
    );
  }

  /** Undefined for a game that nothing can change. */
  choose({ state, setup }: Match<CartridgeState>): Step | undefined {
    const { rng } = this;
    const ways = this.#waysToMove(state.board);
    const waits = ways.length === 0 || rng.fraction() >= this.#shareOfInputs;
    if (this.#cartridge.clock && waits) return "tick";
    const seat = this.#cartridge.turn?.(state) ?? rng.below(setup.seats);
    const way = ways.length > 1 ? rng.pick(ways) : ways[0];
    return way && { seat, ...way() };
  }

  #waysToMove(board: Board): (() => Action)[] {
    const ways: (() => Action)[] = [];
    if (this.#words.length > 0) ways.push(() => ({ kind: "text", text: this.#text() }));
    if (this.#keys.length > 0) ways.push(() => this.#key());
    if (this.#cartridge.controls.gestures) ways.push(() => this.#gesture(board));
    return ways;
  }

  #key(): Action {
    const button = this.rng.pick(this.#keys);
    if (!this.#cartridge.controls.needsReleases) return { kind: "press", button, held: false };
    if (this.#held.delete(button)) return { kind: "release", button };
    this.#held.add(button);
    return { kind: "press", button, held: true };
  }

  #gesture({ width, height }: Board): Action {
    const { rng } = this;
    const anywhere = (): GridPoint => ({ x: rng.below(width), y: rng.below(height) });
    const gesture = rng.pick(this.#cartridge.controls.gestures ?? []);
    const isDrag = gesture === "drag" || gesture === "drop";
    return gestureAt(gesture, anywhere(), isDrag ? anywhere() : undefined);
  }

  noteAccepted(step: Step): void {
    if (step !== "tick" && step.kind === "text") this.#accepted.push(step.text.split(" "));
  }

  /** A text that is one word away from an accepted one is far more likely to be a move. */
  #text(): string {
    const { rng } = this;
    if (this.#accepted.length === 0 || rng.below(4) === 0)
      return Array.from({ length: rng.pick([1, 1, 1, 2, 2, 3]) }, () => this.#word()).join(" ");
    const model = rng.pick(this.#accepted);
    return model.with(rng.below(model.length), this.#word()).join(" ");
  }

  #word(): string {
    const { rng } = this;
    const roll = rng.below(10);
    if (roll < 5) return String(rng.below(rng.pick(NUMBER_BOUNDS)));
    if (roll < 8) return rng.pick(this.#words);
    return rng.pick(roll === 8 ? LETTERS : SLIPS);
  }
}
