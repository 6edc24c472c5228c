// The numbers of the game data, which device/numworks/runtime/format.h explains. A name's number is
// its index, and none may change: players that are installed must go on reading what they read.

export const MAGIC = "PFNW";
export const VERSION = 2;

export const KINDS = [
  "nil",
  "boolean",
  "unset",
  "builtin",
  "pair",
  "symbol",
  "string",
  "function",
  "record",
  "box",
  "integer",
] as const;

export const OPERATIONS = [
  "function",
  "reserve",
  "constant",
  "local",
  "captured",
  "store",
  "box",
  "unbox",
  "set-box",
  "pop",
  "jump",
  "jump-unless",
  "jump-if-set",
  "jump-unless-nil",
  "jump-unless-is",
  "car",
  "cdr",
  "car-of",
  "cdr-of",
  "cons",
  "add",
  "add-small",
  "subtract",
  "compare",
  "equal",
  "is-kind",
  "closure",
  "builtin",
  "call",
  "tail-call",
  "apply",
  "loop",
  "return",
] as const;

export const BUILTINS = [
  "multiply",
  "divide",
  "mod",
  "pow",
  "whole",
  "ceiling",
  "even",
  "odd",
  "random",
  "to-list",
  "join",
  "compare-atoms",
  "error",
  "refuse",
  "spot",
  "spot-x",
  "spot-y",
  "on-board",
  "squares",
  "discs",
  "outlines",
  "walls",
  "dots",
  "letters",
  "label",
  "caption",
  "inset",
  "win",
  "lose",
  "winner",
  "range",
  "shuffle",
  "checked-list",
  "is-record",
  "field",
  "with",
  "direction",
  "neighbours",
  "around",
  "all-spots",
  "spots-of",
  "setting",
  "play",
  "sprite",
  "level",
  "tune",
  "frame",
  "facing",
  "draw",
  "cell-text",
  "write",
  "banner",
  "backdrop",
  "named",
  "dict",
  "is-dict",
  "dict-size",
  "dict-get",
  "dict-get-or",
  "dict-has",
  "dict-set",
  "dict-remove",
  "dict-keys",
  "dict-values",
] as const;

/** In the order of their constants. */
export const HANDLERS = ["init", "view", "on-tick", "on-key", "outcome", "score", "speed"] as const;
export const KEYS = ["up", "down", "left", "right", "ok", "back"] as const;
export const LATER_HANDLERS = [
  "on-release",
  "on-click",
  "on-right-click",
  "width",
  "height",
] as const;

/** Each is a bit, from the lowest up. */
export const FLAGS = ["caption", "second-edition", "undo", "narrow-side"] as const;

/** What a key can do besides pressing a button. Their numbers follow those of the buttons. */
export const ACTIONS = [
  "none",
  "pause",
  "undo",
  "menu",
  "click",
  "right-click",
  "cursor-up",
  "cursor-down",
  "cursor-left",
  "cursor-right",
] as const;
export const MOST_BUTTONS = 16;
export const KEYBOARD_KEYS = 64;
export const BINDING_REPEATS = 0x80;

export const FACINGS = ["right", "left", "up", "down"] as const;

export type Flag = (typeof FLAGS)[number];
export type Action = (typeof ACTIONS)[number];
export type Kind = (typeof KINDS)[number];
export type Operation = (typeof OPERATIONS)[number];
export type Builtin = (typeof BUILTINS)[number];

export const LEAST_INTEGER = -(2 ** 30);
export const MOST_INTEGER = 2 ** 30 - 1;

/** For an instruction's first operand: arguments, variables and captures. */
export const MOST_OPERAND = 0xff;
/** For instructions, constants and cells, each. */
export const MOST_ENTRIES = 0xffff;
export const WORD_BYTES = 4;
export const FIRST_CONSTANT_CELL = 0x10000;

/** A value as the machine holds it. */
export type Word = number;

export function tagged(kind: Kind, payload = 0): Word {
  return (payload << 5) | (KINDS.indexOf(kind) << 1);
}

export function integerWord(integer: number): Word {
  return ((integer << 1) | 1) >>> 0;
}

/** From 0xRRGGBB to the screen's 16 bits. */
export function screenColour(rgb: number): number {
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x1f);
}

export interface Instruction {
  readonly operation: Operation;
  readonly a: number;
  /** Jumps and closures get theirs once the target is known. */
  b: number;
  /** 0 in the library. */
  readonly line: number;
}
