// A Liscript file as a Game.

import { fingerprint } from "../common/fingerprint.ts";
import type { Game, Input, Next, Refusal } from "../kernel/game.ts";
import { playerName } from "../kernel/phrase.ts";
import type { Rng } from "../kernel/rng.ts";
import { formatWarning } from "../liscript/running.ts";
import { tokensOf, withoutMark } from "../liscript/tooling.ts";
import { sketch, Text, type Value } from "../liscript/values.ts";
import { CARTRIDGE_BUTTONS, CARTRIDGE_ID } from "./about.ts";
import { readDeclarations } from "./declarations.ts";
import { frameOf, type Layout } from "./frame.ts";
import { Program } from "./program.ts";
import { blankState, type CartridgeState, examined, failed } from "./state.ts";
import type { Call } from "./word.ts";
import { checkedWorld } from "./world.ts";

export interface Cartridge extends Game<CartridgeState> {
  readonly source: string;
  /** Slips that have changed no result, as far as the code has run. */
  warnings(): string[];
  /** The state as its author would write it. */
  describe(state: CartridgeState, maxLength?: number): string;
}

const LONGEST_DESCRIPTION = 5000;
const DIGITS_IN_TABLE_NAME = 6;

/** Scores compete only under the same rules, but comments, spacing and an edition's mark are no rules. */
function rulesHash(source: string): string {
  const tokens = [...tokensOf(withoutMark(source).replaceAll("\r\n", "\n"))];
  const code = tokens.flatMap(({ kind, text }) => (kind === "comment" ? [] : text));
  return fingerprint(code).slice(0, DIGITS_IN_TABLE_NAME);
}

/** Runs a handler that gives the next state. */
function advance(
  program: Program,
  state: CartridgeState,
  call: Call,
  args: readonly Value[],
): Next<CartridgeState> {
  try {
    const world = program.ask(call, args, checkedWorld);
    return { state: examined({ ...state, world }, program), say: call.said };
  } catch (error) {
    return { state: failed(state, error), say: call.said };
  }
}

function newCall(name: string, { players }: CartridgeState, rng: Rng): Call {
  return { name, players, rng, said: [], drawingsMade: 0 };
}

function step(
  program: Program,
  state: CartridgeState,
  input: Input,
  rng: Rng,
): Next<CartridgeState> | Refusal {
  if (input.kind !== "press" && input.kind !== "text") return { refused: "" };
  if (program.handler("whose-turn") !== undefined && input.seat !== state.turn)
    return { refused: `It is ${playerName(state.turn)}'s turn.` };
  const [name, move] =
    input.kind === "press" ? ["on-key", input.button] : ["on-text", new Text(input.text.trim())];
  const call: Call = { ...newCall(name, state, rng), canRefuse: true };
  const next = advance(program, state, call, [state.world, move, input.seat + 1]);
  return call.refusal === undefined ? next : { refused: call.refusal };
}

/** `name` is for messages. Throws a CartridgeError if the source is no game. */
export function loadCartridge(source: string, name = "game"): Cartridge {
  const program = new Program({ name, text: source });
  const { title, help, seats, moves, ...board } = readDeclarations(program);
  const defines = (handler: string): boolean => program.handler(handler) !== undefined;
  const mentions = (word: string): boolean => program.mentions.count(word) > 0;
  const layout: Layout = {
    title,
    hasLog: ["say", "tell", "print", "trace"].some(mentions),
    hasCaption: ["caption", "refuse"].some(mentions),
  };
  const table = `${title} (${rulesHash(source)})`;
  return {
    id: CARTRIDGE_ID,
    rulesVersion: 1,
    title,
    summary: help ?? title,
    seats,
    controls: {
      buttons: defines("on-key") ? CARTRIDGE_BUTTONS : [],
      ...(defines("on-text") && { text: help ?? "Type your move.", moves }),
    },
    options: {},
    material: () => source,
    init(setup, rng) {
      const blank = blankState(setup.seats, board);
      const { state, say = [] } = advance(program, blank, newCall("init", blank, rng), [
        setup.seats,
      ]);
      return { ...state, opening: say };
    },
    opening: (state) => state.opening,
    step: (state, input, rng) => step(program, state, input, rng),
    ...(defines("on-tick") && {
      clock: {
        rate: (state) => state.speed,
        tick: (state, rng) =>
          advance(program, state, newCall("on-tick", state, rng), [state.world]),
      },
    }),
    ...(defines("whose-turn") && { turn: (state) => state.turn }),
    view: (state, viewer) => frameOf(state, viewer, layout),
    outcome: (state) => state.outcome,
    figures: (state, seat) => ({ score: state.scores[seat] ?? 0 }),
    ranking: () => ({ table, by: defines("score") ? "score" : "time" }),
    source,
    warnings: () => program.warnings.map((warning) => formatWarning(warning)),
    describe: (state, maxLength = LONGEST_DESCRIPTION) => sketch(state.world, maxLength),
  };
}
