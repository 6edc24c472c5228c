// What a cartridge says about itself.
import type { Game } from "../../kernel/game.ts";
import {
  atomsIn,
  Form,
  Func,
  isList,
  itemsOf,
  Macro,
  Text,
  type Value,
} from "../../liscript/values.ts";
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
  readonly hasHints: boolean;
  /** Every player sees and hears the same. */
  readonly isOpen: boolean;
  /** Something is hidden from a player, or from all. */
  readonly hasSecrets: boolean;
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

function flag(program: Program, name: string, byDefault: boolean): boolean {
  const value = program.handler(name) ?? byDefault;
  return typeof value === "boolean" ? value : wrong(program, name, "true or false");
}

/** What could read a variable without naming it. */
function canSeeVariables(program: Program, atom: Value): boolean {
  if (atom instanceof Form) return ["eval", "eval-in", "get"].includes(atom.name);
  return typeof atom === "string" && program.find(atom) instanceof Macro;
}

function viewDependsOnViewer(program: Program): boolean {
  const view = program.handler("view");
  if (!(view instanceof Func)) return false;
  const [, viewer] = view.code.parameters;
  if (viewer === undefined) return false;
  return [...atomsIn(view.code.body)].some(
    (atom) => atom === viewer || canSeeVariables(program, atom),
  );
}

/** In edition 1 the name is free for any use. But to pass over a plain `true` would let the computer cheat. */
function declaresSecrets(program: Program): boolean {
  return flag(program, "secrets", program.find("secrets") === true);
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
  const isOpen = !viewDependsOnViewer(program) && program.mentions.count("tell") === 0;
  return {
    title,
    help,
    seats: players,
    canUndo: flag(program, "undo", isPuzzle),
    hasHints: flag(program, "hints", true) && program.handler("outcome") !== undefined,
    isOpen,
    hasSecrets: declaresSecrets(program) || !isOpen,
    ...controls,
    ...settings,
    ...settings.boardFor(settings.defaults, players.min),
  };
}
