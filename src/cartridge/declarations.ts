// What a cartridge says about itself, and whether it has the handlers that it needs.

import { alternatives } from "../common/text.ts";
import type { Game } from "../kernel/game.ts";
import { nameMeantBy } from "../liscript/tooling.ts";
import { Func, isCallable, isList, itemsOf, sketch, Text, type Value } from "../liscript/values.ts";
import { impossibleKeyWarnings } from "./impossible-keys.ts";
import { LIMITS } from "./limits.ts";
import type { Program } from "./program.ts";
import type { Board } from "./spots.ts";

export interface Declarations extends Board {
  readonly title: string;
  readonly help: string | undefined;
  readonly seats: Game["seats"];
  readonly moves: readonly string[] | undefined;
}

const REQUIRED: Readonly<Record<string, string>> = {
  title: '(def title "My game")',
  width: "(def width 20)",
  height: "(def height 15)",
  init: "(defn init () (spot 0 0)), which gives the first state",
  view: "(defn view (state) (squares 'red state)), which draws a state",
};

/** What each handler is given, and how much of that it must take. */
const HANDLERS: Readonly<Record<string, readonly [parameters: string, fewest: number]>> = {
  init: ["players", 0],
  view: ["state player", 0],
  "on-tick": ["state", 1],
  "on-key": ["state key player", 1],
  "on-text": ["state text player", 1],
  outcome: ["state", 1],
  score: ["state player", 0],
  speed: ["state", 0],
  "whose-turn": ["state", 1],
};

const EVENTS = Object.keys(HANDLERS).filter((name) => name.startsWith("on-"));

function checkRequired(program: Program): void {
  for (const [name, example] of Object.entries(REQUIRED)) {
    if (program.find(name) !== undefined) continue;
    const near = nameMeantBy(name, program.names());
    if (near) throw program.errorAbout(near, `the game needs ${name}; is ${near} a slip for it?`);
    throw program.errorAbout("", `the game needs ${name}, as in ${example}`);
  }
}

function checkHandlers(program: Program): void {
  for (const [name, [parameters, fewest]] of Object.entries(HANDLERS)) {
    const arity = program.arityOf(name);
    const fits = arity >= fewest && arity <= parameters.split(" ").length;
    if (fits || program.find(name) === undefined) continue;
    const advice = "it may leave out the last ones, but cannot take more";
    throw program.errorAbout(
      name,
      arity < fewest
        ? `${name} must be a function of the state, as in (defn ${name} (${parameters}) ...)`
        : `${name} is given (${parameters}); ${advice}`,
    );
  }
}

/** A name that the source mentions just once is neither called by it nor by us. */
function warnOfStrayHandlers(program: Program): void {
  const missing = Object.keys(HANDLERS).filter((name) => program.find(name) === undefined);
  for (const name of program.names()) {
    if (Object.hasOwn(HANDLERS, name) || !isCallable(program.find(name) ?? null)) continue;
    const meant = nameMeantBy(name, missing);
    if ((!meant && !name.startsWith("on-")) || program.mentions.count(name) > 1) continue;
    const advice = meant ? `did you mean ${meant}?` : `the events are ${alternatives(EVENTS)}`;
    program.warnAbout(name, `nothing calls ${name}; ${advice}`);
  }
}

/** Such as (defn on-key (key state) ...), whose error would come later and elsewhere. */
function warnOfSwappedParameters(program: Program): void {
  for (const [name, [parameters]] of Object.entries(HANDLERS)) {
    const handler = program.find(name);
    if (!(handler instanceof Func)) continue;
    const given = parameters.split(" ");
    const misplaced = handler.code.parameters.find((parameter, index) => {
      // In a small game, the player's spot may well be the whole state.
      if (index === 0 && parameter === "player") return false;
      return given.includes(parameter) && parameter !== given[index];
    });
    if (misplaced === undefined) continue;
    program.warnAbout(
      name,
      `${name} is given (${parameters}) in that order, so ${misplaced} is in the wrong place`,
    );
  }
}

/** Each costs a search for its line, and the first few make the point. */
const MOST_KEY_WARNINGS = 6;

function warnOfImpossibleKeys(program: Program): void {
  const handler = program.find("on-key");
  const parameter = handler instanceof Func ? handler.code.parameters[1] : undefined;
  if (parameter === undefined) return;
  let count = 0;
  for (const warning of impossibleKeyWarnings(program.mentions.source, parameter)) {
    program.warn(warning);
    if (++count === MOST_KEY_WARNINGS) return;
  }
}

function wrong(program: Program, name: string, wanted: string): never {
  throw program.errorAbout(
    name,
    `${name} must be ${wanted}, but is ${sketch(program.find(name) ?? null)}`,
  );
}

function isCount(value: Value | undefined, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;
}

function side(program: Program, name: string): number {
  const value = program.find(name);
  return isCount(value, LIMITS.side)
    ? value
    : wrong(program, name, `a whole number from 1 to ${LIMITS.side}`);
}

function line(program: Program, name: string, longest: number): string {
  const value = program.find(name);
  const text = value instanceof Text ? value.value.trim().replace(/\s+/g, " ") : "";
  return text !== "" && text.length <= longest
    ? text
    : wrong(program, name, `a string of 1 to ${longest} characters`);
}

function seats(program: Program): Game["seats"] {
  const value = program.find("players") ?? 1;
  const [min, max, ...more] = isList(value) ? itemsOf(value) : [value, value];
  return isCount(max, LIMITS.players) && isCount(min, max) && more.length === 0
    ? { min, max }
    : wrong(program, "players", `from 1 to ${LIMITS.players}, or a range such as '(2 4)`);
}

/** Chat platforms limit a button's data in bytes. */
const BUTTON_TEXT = /^[ -~]{1,40}$/;

function buttons(program: Program): string[] | undefined {
  const value = program.find("buttons");
  if (value === undefined) return undefined;
  const items = isList(value) ? itemsOf(value) : [];
  const texts = items.map((item) => (item instanceof Text ? item.value : sketch(item)).trim());
  return isCount(texts.length, LIMITS.buttons) && texts.every((text) => BUTTON_TEXT.test(text))
    ? texts
    : wrong(
        program,
        "buttons",
        `a list of up to ${LIMITS.buttons} moves, each of up to 40 ASCII characters`,
      );
}

/** Throws a CartridgeError. */
export function readDeclarations(program: Program): Declarations {
  checkRequired(program);
  checkHandlers(program);
  warnOfStrayHandlers(program);
  warnOfSwappedParameters(program);
  warnOfImpossibleKeys(program);
  const hasHelp = program.find("help") !== undefined;
  return {
    title: line(program, "title", LIMITS.nameLength),
    help: hasHelp ? line(program, "help", LIMITS.sentenceLength) : undefined,
    width: side(program, "width"),
    height: side(program, "height"),
    seats: seats(program),
    moves: buttons(program),
  };
}
