// A Liscript file as a Game.

import { fingerprint } from "../common/fingerprint.ts";
import type { Game } from "../kernel/game.ts";
import { playerName } from "../kernel/phrase.ts";
import { formatWarning, type Warning } from "../liscript/running.ts";
import { tokensOf, withoutMark } from "../liscript/tooling.ts";
import { sketch } from "../liscript/values.ts";
import { CARTRIDGE_BUTTONS, CARTRIDGE_ID } from "./about.ts";
import { readDeclarations } from "./declarations.ts";
import { frameOf, type Layout, pictureFor } from "./frame.ts";
import { picturesOf } from "./position.ts";
import { Program } from "./program.ts";
import { type CartridgeState, positionOf } from "./state.ts";
import { steppingFor } from "./stepping.ts";

export interface Cartridge extends Game<CartridgeState> {
  readonly source: string;
  /** Likely mistakes that have changed no result, as far as the code has run. */
  warnings(): string[];
  /** The state as its author would write it. */
  describe(state: CartridgeState, maxLength?: number): string;
}

/** A cartridge with what only Playfold's own hosts need of it. */
export interface LoadedCartridge extends Cartridge {
  /** The warnings, with their positions as data. */
  warningReports(): readonly Warning[];
}

const LONGEST_DESCRIPTION = 5000;
const DIGITS_IN_TABLE_NAME = 6;

/** Scores compete only under the same rules, but comments, spacing and an edition's mark are no rules. */
function rulesHash(source: string): string {
  const tokens = [...tokensOf(withoutMark(source).replaceAll("\r\n", "\n"))];
  const code = tokens.flatMap(({ kind, text }) => (kind === "comment" ? [] : text));
  return fingerprint(code).slice(0, DIGITS_IN_TABLE_NAME);
}

/** `name` is for messages. Throws a CartridgeError if the source is no game. */
export function loadCartridge(source: string, name = "game"): LoadedCartridge {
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
  const game: LoadedCartridge = {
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
    ...steppingFor(program, board, true),
    opening: (state) => state.opening,
    ...(defines("whose-turn") && { turn: (state) => state.turn }),
    isOpen: program.arityOf("view") < 2 && !mentions("tell"),
    view(state, viewer, names = playerName) {
      const position = positionOf(state);
      return frameOf(position, pictureFor(picturesOf(position, program), viewer), layout, names);
    },
    outcome: (state) => state.outcome,
    figures: (state, seat) => ({ score: state.scores[seat] ?? 0 }),
    ranking: () => ({ table, by: defines("score") ? "score" : "time" }),
    // All the rest follows from the world.
    hashed: (state) => state.world,
    inSlices: (work) => program.inSlices(work),
    source,
    warnings: () => program.warnings.map((warning) => formatWarning(warning)),
    warningReports: () => program.warnings,
    describe: (state, maxLength = LONGEST_DESCRIPTION) =>
      sketch(positionOf(state).world, maxLength),
  };
  return { ...game, headless: { ...game, ...steppingFor(program, board, false) } };
}
