// Tells a cartridge from a plain program, without running either.
import { tokensOf } from "../liscript/tooling.ts";

/** How much the mention of each name speaks for a cartridge. */
const SIGNS: Readonly<Record<string, number>> = {
  title: 1,
  width: 1,
  height: 1,
  init: 2,
  view: 2,
  "on-key": 2,
  "on-text": 2,
  "on-tick": 2,
  "on-click": 2,
};
/** Some may be missing, so that a misspelt name is reported rather than taken for a program. */
const ENOUGH_SIGNS = 5;
/** A program with windows may well have a title, a width and a height of its own. */
const WINDOW_MAKER = /^(new-window|"?javax\.swing\.JFrame"?)$/;

export function looksLikeCartridge(text: string): boolean {
  const names = new Set(Array.from(tokensOf(text), (token) => token.text));
  if ([...names].some((name) => WINDOW_MAKER.test(name))) return false;
  const signs = Object.entries(SIGNS).filter(([name]) => names.has(name));
  return signs.reduce((sum, [, weight]) => sum + weight, 0) >= ENOUGH_SIGNS;
}

const CONSTANT_MAKERS = ["sprite", "level", "tune"];

/** Whether it seems to be a part of a game, such as a file of art. */
export function makesGameConstants(text: string): boolean {
  let previous = "";
  for (const token of tokensOf(text)) {
    if (previous === "(" && CONSTANT_MAKERS.includes(token.text)) return true;
    previous = token.text;
  }
  return false;
}

export const NO_GAME = "options belong to a game, and none has been loaded";
