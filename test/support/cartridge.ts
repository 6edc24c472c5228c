import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadCartridge, startMatch } from "../../src/index.ts";
import { ROOT } from "./cli.ts";

/** All that a cartridge must have, on one line, so that a test's own code starts on line 2. */
export const BARE =
  '(def title "Test" width 4 height 3) (defn init () 0) (defn view (state) nil)\n';

export function exampleSource(name) {
  return readFileSync(join(ROOT, "examples", `${name}.liscript`), "utf8");
}

export function begin(source, setup = {}) {
  return startMatch(loadCartridge(source, "test"), { seed: 1, ...setup });
}

export const typed = (text, seat = 0) => ({ seat, kind: "text", text });

export function stateOf({ game, state }) {
  return game.describe(state);
}

const MARKS = { none: ".", block: "#", disc: "o", outline: ":", wall: "X", floor: "," };

/** A grid's rows, with a character for each cell. */
export function boardOf({ game, state }, { viewer = 0, name = "board" } = {}) {
  const { width, cells } = game.view(state, viewer).panels.find((panel) => panel.name === name);
  const marks = cells.map(({ shape, text }) => text ?? MARKS[shape]);
  return Array.from({ length: marks.length / width }, (_, y) =>
    marks.slice(y * width, (y + 1) * width).join(""),
  );
}

/** `BARE` in edition 2, still on one line. */
export const BARE_2 = `(edition 2) ${BARE}`;

/** The first line of the error with which a source is refused or its game fails at once. */
export function faultOf(source) {
  try {
    return begin(source).outcome?.error?.split("\n")[0];
  } catch (error) {
    return error.message.split("\n")[0];
  }
}
