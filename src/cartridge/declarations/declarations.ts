// What a cartridge says about itself.
import type { Game } from "../../kernel/game.ts";
import { isList, itemsOf, Text } from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import type { Program } from "../program.ts";
import type { Board } from "../spots.ts";
import { checkHandlers } from "./checking-handlers.ts";
import { type DeclaredControls, readControls } from "./controls.ts";
import { isCount, wrong } from "./expect.ts";
import { readSettings, type Settings } from "./settings.ts";

/** The width and the height are those with the default settings. */
export interface Declarations extends Board, Settings, DeclaredControls {
  readonly title: string;
  readonly help: string | undefined;
  readonly seats: Game["seats"];
  readonly canUndo: boolean;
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

/** Unless it says otherwise, a puzzle has undo: a game with levels, for one, without a clock. */
function canUndo(program: Program, isPuzzle: boolean): boolean {
  const value = program.handler("undo") ?? isPuzzle;
  return typeof value === "boolean" ? value : wrong(program, "undo", "true or false");
}

/** Throws a CartridgeError. */
export function readDeclarations(program: Program): Declarations {
  checkHandlers(program);
  const title = line(program, "title", LIMITS.nameLength);
  const hasHelp = program.handler("help") !== undefined;
  const help = hasHelp ? line(program, "help", LIMITS.sentenceLength) : undefined;
  const controls = readControls(program, help);
  const settings = readSettings(program);
  const players = seats(program);
  const hasClock = program.handler("on-tick") !== undefined;
  const isPuzzle = settings.levels.length > 0 && players.max === 1 && !hasClock;
  return {
    title,
    help,
    seats: players,
    canUndo: canUndo(program, isPuzzle),
    ...controls,
    ...settings,
    ...settings.boardFor(settings.defaults, players.min),
  };
}
