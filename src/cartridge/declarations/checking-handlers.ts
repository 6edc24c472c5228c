// Whether a cartridge has the handlers that it needs, and whether they look as they are meant.
import { alternatives } from "../../common/text.ts";
import { describeNewer, existsIn, nameMeantBy } from "../../liscript/tooling.ts";
import { Func, isCallable } from "../../liscript/values.ts";
import { HANDLERS, type Handler } from "../handlers.ts";
import type { Program } from "../program.ts";

const REQUIRED: Readonly<Record<string, string>> = {
  title: '(def title "My game")',
  width: "(def width 20)",
  height: "(def height 15)",
  init: "(defn init () (spot 0 0)), which gives the first state",
  view: "(defn view (state) (squares 'red state)), which draws a state",
};

const SIDES = ["width", "height"];

/** The handlers that the cartridge's edition has. */
function handlersOf({ edition }: Program): [name: string, handler: Handler][] {
  return [...HANDLERS].filter(([, handler]) => existsIn(edition, handler));
}

function checkRequired(program: Program): void {
  for (const [name, example] of Object.entries(REQUIRED)) {
    const isFromLevels = SIDES.includes(name) && program.handler("levels") !== undefined;
    if (isFromLevels || program.handler(name) !== undefined) continue;
    const near = nameMeantBy(name, program.names());
    if (near) throw program.errorAbout(near, `the game needs ${name}; is ${near} a slip for it?`);
    const mayHaveLevels = SIDES.includes(name) && program.mentions.count("level") > 0;
    const other = mayHaveLevels ? ", or else a list that is named levels" : "";
    throw program.errorAbout("", `the game needs ${name}, as in ${example}${other}`);
  }
}

function checkParameters(program: Program): void {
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
    const since = HANDLERS.get(name)?.since;
    const looksLikeHandler = meant || since || name.startsWith("on-");
    if (!looksLikeHandler || program.mentions.count(name) > 1) continue;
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

/** Throws a CartridgeError. */
export function checkHandlers(program: Program): void {
  checkRequired(program);
  checkParameters(program);
  warnOfStrayHandlers(program);
  warnOfSwappedParameters(program);
}
