// What a cartridge says about itself, and whether it has the handlers that it needs.

import { alternatives } from "../common/text.ts";
import type { Game } from "../kernel/game.ts";
import { describeNewer, existsIn, nameMeantBy } from "../liscript/tooling.ts";
import { Func, isCallable, isList, itemsOf, sketch, Text, type Value } from "../liscript/values.ts";
import { HANDLERS, type Handler } from "./handlers.ts";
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

/** The handlers that the cartridge's edition has. */
function handlersOf({ edition }: Program): [name: string, handler: Handler][] {
  return [...HANDLERS].filter(([, handler]) => existsIn(edition, handler));
}

function checkRequired(program: Program): void {
  for (const [name, example] of Object.entries(REQUIRED)) {
    if (program.handler(name) !== undefined) continue;
    const near = nameMeantBy(name, program.names());
    if (near) throw program.errorAbout(near, `the game needs ${name}; is ${near} a slip for it?`);
    throw program.errorAbout("", `the game needs ${name}, as in ${example}`);
  }
}

function checkHandlers(program: Program): void {
  for (const [name, { parameters, fewest }] of handlersOf(program)) {
    const arity = program.arityOf(name);
    const fits = arity >= fewest && arity <= parameters.length;
    if (fits || program.handler(name) === undefined) continue;
    const advice = "it may leave out the last ones, but cannot take more";
    throw program.errorAbout(
      name,
      arity < fewest
        ? `${name} must be a function of the state, as in (defn ${name} (${parameters.join(" ")}) ...)`
        : `${name} is given (${parameters.join(" ")}); ${advice}`,
    );
  }
}

/** A name that the source mentions just once is neither called by it nor by us. */
function warnOfStrayHandlers(program: Program): void {
  const known = handlersOf(program).map(([name]) => name);
  const missing = known.filter((name) => program.handler(name) === undefined);
  const events = alternatives(known.filter((name) => name.startsWith("on-")));
  for (const name of program.names()) {
    if (known.includes(name) || !isCallable(program.find(name) ?? null)) continue;
    const meant = nameMeantBy(name, missing);
    if ((!meant && !name.startsWith("on-")) || program.mentions.count(name) > 1) continue;
    const since = HANDLERS.get(name)?.since;
    const guess = meant ? `did you mean ${meant}?` : `the events are ${events}`;
    program.warnAbout(name, `nothing calls ${name}; ${since ? describeNewer(since) : guess}`);
  }
}

/** Such as (defn on-key (key state) ...), whose error would come later and elsewhere. */
function warnOfSwappedParameters(program: Program): void {
  for (const [name, { parameters }] of handlersOf(program)) {
    const handler = program.handler(name);
    if (!(handler instanceof Func)) continue;
    const misplaced = handler.code.parameters.find((parameter, index) => {
      // In a small game, the player's spot may well be the whole state.
      if (index === 0 && parameter === "player") return false;
      return parameters.includes(parameter) && parameter !== parameters[index];
    });
    if (misplaced === undefined) continue;
    program.warnAbout(
      name,
      `${name} is given (${parameters.join(" ")}) in that order, so ${misplaced} is in the wrong place`,
    );
  }
}

/** Each costs a search for its line, and the first few make the point. */
const MOST_KEY_WARNINGS = 6;

function warnOfImpossibleKeys(program: Program): void {
  const handler = program.handler("on-key");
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
    `${name} must be ${wanted}, but is ${sketch(program.handler(name) ?? null)}`,
  );
}

function isCount(value: Value | undefined, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;
}

function side(program: Program, name: string): number {
  const value = program.handler(name);
  return isCount(value, LIMITS.side)
    ? value
    : wrong(program, name, `a whole number from 1 to ${LIMITS.side}`);
}

function line(program: Program, name: string, longest: number): string {
  const value = program.handler(name);
  const text = value instanceof Text ? value.value.trim().replace(/\s+/g, " ") : "";
  return text !== "" && text.length <= longest
    ? text
    : wrong(program, name, `a string of 1 to ${longest} characters`);
}

function seats(program: Program): Game["seats"] {
  const value = program.handler("players") ?? 1;
  const [min, max, ...more] = isList(value) ? itemsOf(value) : [value, value];
  return isCount(max, LIMITS.players) && isCount(min, max) && more.length === 0
    ? { min, max }
    : wrong(program, "players", `from 1 to ${LIMITS.players}, or a range such as '(2 4)`);
}

/** Chat platforms limit a button's data in bytes. */
const BUTTON_TEXT = /^[ -~]{1,40}$/;

function buttons(program: Program): string[] | undefined {
  const value = program.handler("buttons");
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
  const hasHelp = program.handler("help") !== undefined;
  return {
    title: line(program, "title", LIMITS.nameLength),
    help: hasHelp ? line(program, "help", LIMITS.sentenceLength) : undefined,
    width: side(program, "width"),
    height: side(program, "height"),
    seats: seats(program),
    moves: buttons(program),
  };
}
