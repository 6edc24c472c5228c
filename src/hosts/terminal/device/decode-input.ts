// Turns what a terminal sends into events. Pure: the caller keeps the unfinished rest.
// Node's readline cannot do this job: it delays Esc by half a second and misreads kitty's sequences.
import type { PointerPhase } from "../../../kernel/game.ts";

export interface KeyEvent {
  readonly kind: "key";
  /** As settings name it: "a", "?", "up", "space", "ctrl+c". Letters are always lower case. */
  readonly key: string;
  /** The key without modifiers, which may change between its press and its release. */
  readonly physical: string;
  readonly action: "press" | "repeat" | "release";
  /** What the key types, if anything. */
  readonly text?: string;
}

/** The left button, at a place in the window counted from 0. */
export interface MouseEvent {
  readonly kind: "mouse";
  /** "second" is a press of the right button. */
  readonly phase: PointerPhase | "second";
  readonly x: number;
  readonly y: number;
}

export type TerminalEvent =
  | KeyEvent
  | MouseEvent
  | { readonly kind: "focus"; readonly focused: boolean }
  | { readonly kind: "keyboard-flags"; readonly flags: number }
  | { readonly kind: "device-attributes" }
  | { readonly kind: "background"; readonly light: boolean };

const ESC = "\x1b";

const BY_FINAL_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};

const BY_TILDE_NUMBER: Readonly<Record<string, string>> = {
  1: "home",
  2: "insert",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

// Kitty numbers the keys that have no character from Unicode's private-use area.
const FIRST_FUNCTIONAL_CODE = 57344;
const LAST_FUNCTIONAL_CODE = 63743;
const KEYPAD_ZERO = 57399;
const KEYPAD = [
  ..."0123456789./*-+",
  ...["enter", "=", ",", "left", "right", "up", "down", "pageup", "pagedown", "home", "end"],
  ...["insert", "delete"],
];
const BY_CODE: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  57441: "shift",
  57447: "shift",
};

const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
const SUPER_HYPER_META = 8 | 16 | 32;

function nameOfCode(code: number): string | undefined {
  const named = BY_CODE[code] ?? KEYPAD[code - KEYPAD_ZERO];
  if (named) return named;
  const isFunctional = code >= FIRST_FUNCTIONAL_CODE && code <= LAST_FUNCTIONAL_CODE;
  const isCharacter = code > 32 && code <= 0x10ffff && !isFunctional;
  return isCharacter ? String.fromCodePoint(code).toLowerCase() : undefined;
}

/** `state` is a sequence's "modifiers:event" field. The Caps and Num Lock bits are never read. */
function keyEvent(physical: string | undefined, state = "", shifted?: string): KeyEvent | null {
  if (!physical) return null;
  const [modifierField, eventField] = state.split(":");
  const modifiers = Number(modifierField || 1) - 1;
  const name = modifiers & SHIFT && shifted ? shifted : physical;
  const ctrl = modifiers & CTRL ? "ctrl+" : "";
  const alt = modifiers & (ALT | SUPER_HYPER_META) ? "alt+" : "";
  const action = eventField === "3" ? "release" : eventField === "2" ? "repeat" : "press";
  return { kind: "key", key: ctrl + alt + name, physical, action };
}

function kittyKey(codes: string, state: string | undefined): KeyEvent | null {
  const [code = 0, shifted = 0, base = 0] = codes.split(":").map(Number);
  // On a non-Latin layout the key's place counts; on AZERTY or Dvorak, the letter printed on it.
  if (code > 127 && base > 0)
    return keyEvent(nameOfCode(base), state, shifted < 128 ? nameOfCode(shifted) : undefined);
  return keyEvent(nameOfCode(code), state, nameOfCode(shifted));
}

function typing(event: KeyEvent | null, text: string): KeyEvent | null {
  if (/^$|\p{Cc}/u.test(text)) return event;
  // Text from an input method comes without a key.
  return { kind: "key", key: "", physical: "", action: "press", ...event, text };
}

/** The text field of a kitty sequence; or, from a terminal that sends none, the key's own character. */
function kittyText(event: KeyEvent | null, field: string | undefined): string {
  const codes = field
    ?.split(":")
    .map(Number)
    .filter((code) => code <= 0x10ffff);
  if (codes) return String.fromCodePoint(...codes);
  if (!event || event.action === "release") return "";
  return event.key === "space" ? " " : [...event.key].length === 1 ? event.key : "";
}

/** Shift, Alt and Ctrl are bits of the button's number, and are ignored. */
function mouseEvent(parameters: string, final: string): MouseEvent | null {
  const [button = -1, column = 0, row = 0] = parameters.split(";").map(Number);
  const MODIFIERS = 4 | 8 | 16;
  const MOTION = 32;
  const RIGHT = 2;
  const place = { kind: "mouse", x: column - 1, y: row - 1 } as const;
  if ((button & ~MODIFIERS) === RIGHT && final === "M") return { ...place, phase: "second" };
  if ((button & ~(MODIFIERS | MOTION)) !== 0) return null;
  return { ...place, phase: final === "m" ? "up" : button & MOTION ? "drag" : "down" };
}

function controlSequence(parameters: string, final: string): TerminalEvent | null {
  if (parameters.startsWith("?")) {
    if (final === "u") return { kind: "keyboard-flags", flags: Number(parameters.slice(1)) };
    return final === "c" ? { kind: "device-attributes" } : null;
  }
  if (/^<[\d;]+[Mm]$/.test(parameters + final)) return mouseEvent(parameters.slice(1), final);
  if (!/^[\d:;]*$/.test(parameters)) return null;
  if (final === "I" || final === "O") return { kind: "focus", focused: final === "I" };
  const [first = "", state, text] = parameters.split(";");
  if (final === "u") {
    const event = kittyKey(first, state);
    return typing(event, kittyText(event, text));
  }
  return keyEvent(final === "~" ? BY_TILDE_NUMBER[first] : BY_FINAL_LETTER[final], state);
}

function backgroundReport(body: string): TerminalEvent | null {
  const channels = /^11;rgba?:(\w+)\/(\w+)\/(\w+)/.exec(body)?.slice(1);
  if (!channels) return null;
  const [red = 0, green = 0, blue = 0] = channels.map(
    (hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1),
  );
  return { kind: "background", light: 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 };
}

function plainKey(character: string): KeyEvent | null {
  const code = character.codePointAt(0) ?? 0;
  const isControlLetter = code >= 1 && code <= 26 && !BY_CODE[code];
  if (isControlLetter) return keyEvent(String.fromCharCode(code + 96), String(1 + CTRL));
  return keyEvent(nameOfCode(code));
}

type Rule = readonly [pattern: RegExp, read: (found: RegExpExecArray) => TerminalEvent | null];

const rule = (source: string, read: Rule[1]): Rule => [new RegExp(source, "suy"), read];

// The first rule that matches wins. Unknown sequences are swallowed whole.
const RULES: readonly Rule[] = [
  rule(`${ESC}\\[\\[[A-E]`, () => null), // F1 to F5 on the Linux console
  rule(`${ESC}\\[\\d+\\$`, () => null), // rxvt's shifted editing keys
  rule(`${ESC}\\[([ -?]*)([@-~])`, ([, parameters = "", final = ""]) =>
    controlSequence(parameters, final),
  ),
  rule(`${ESC}\\[[ -?]*`, () => null), // cut short by the next key
  rule(`${ESC}O\\d*([@-~])`, ([, final = ""]) =>
    keyEvent(final === "M" ? "enter" : BY_FINAL_LETTER[final]),
  ),
  rule(`${ESC}\\](\\d+;[ -~]*)(?:\x07|${ESC}\\\\)`, ([, body = ""]) => backgroundReport(body)),
  rule(`${ESC}([^\0-\x1f])`, ([, character = ""]) =>
    keyEvent(plainKey(character)?.physical, String(1 + ALT)),
  ),
  rule(".", ([character]) => typing(plainKey(character), character)),
];

// No real sequence is longer, so a stream of noise cannot pile up here.
const UNFINISHED = new RegExp(
  `${ESC}(?:\\[\\[?|\\[[ -?]{1,128}|O\\d?|\\]\\d*|\\]\\d+;[ -~]{0,128}${ESC}?)?$`,
  "y",
);

/** Decodes as much as is complete. Put `rest` in front of the next chunk. */
export function decodeInput(input: string): { events: TerminalEvent[]; rest: string } {
  const events: TerminalEvent[] = [];
  let position = 0;
  while (position < input.length) {
    UNFINISHED.lastIndex = position;
    if (UNFINISHED.test(input)) break;
    for (const [pattern, read] of RULES) {
      pattern.lastIndex = position;
      const found = pattern.exec(input);
      if (!found) continue;
      const event = read(found);
      if (event) events.push(event);
      position = pattern.lastIndex;
      break;
    }
  }
  return { events, rest: input.slice(position) };
}

/** What a `rest` meant, once nothing more has come: Esc on its own, or nothing. */
export function decodeLeftover(rest: string): TerminalEvent[] {
  const event = rest === ESC ? plainKey(ESC) : null;
  return event ? [event] : [];
}
