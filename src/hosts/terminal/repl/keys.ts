// Turns what a terminal sends into keys and pastes. Pure: the caller keeps the state.
import { decodeInput } from "../device/decode-input.ts";
import { printableLines } from "../device/printable.ts";

export interface Key {
  /** Such as "up" or "ctrl+a"; or "text" for a typed character, and "paste". */
  readonly name: string;
  readonly text?: string;
}

export interface Undecoded {
  readonly rest: string;
  /** What has come of a paste that has not ended. */
  readonly pasted?: string;
}

const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const CTRL_C = "\x03";

/** Games have no use for these, so `decodeInput` does not tell them apart. */
const EDITING_KEYS: ReadonlyMap<string, string> = new Map([
  ["\x1b\r", "alt+enter"],
  ["\x1f", "ctrl+_"],
]);
const AROUND_EDITING_KEYS = new RegExp(`(${[...EDITING_KEYS.keys()].join("|")})`);

/** Adds the keys in `input` to `keys`, and gives its unfinished end. */
function addTyped(input: string, keys: Key[]): string {
  let unfinished = "";
  for (const part of input.split(AROUND_EDITING_KEYS)) {
    const name = EDITING_KEYS.get(part);
    if (name) {
      keys.push({ name });
      continue;
    }
    const { events, rest } = decodeInput(part);
    unfinished = rest;
    for (const event of events) {
      if (event.kind !== "key" || event.action === "release") continue;
      const { key, text } = event;
      keys.push(text === undefined ? { name: key } : { name: "text", text: printableLines(text) });
    }
  }
  return unfinished;
}

export function decodeKeys(before: Undecoded, chunk: string): { keys: Key[]; after: Undecoded } {
  // A paste whose end was lost must not lock the keyboard.
  if (chunk === CTRL_C) return { keys: [{ name: "ctrl+c" }], after: { rest: "" } };
  const keys: Key[] = [];
  let input = before.rest + chunk;
  let { pasted } = before;
  while (true) {
    if (pasted === undefined) {
      const start = input.indexOf(PASTE_START);
      const rest = addTyped(start < 0 ? input : input.slice(0, start), keys);
      if (start < 0) return { keys, after: { rest } };
      input = input.slice(start + PASTE_START.length);
      pasted = "";
    }
    const end = input.indexOf(PASTE_END);
    if (end < 0) {
      const rest = input.slice(-PASTE_END.length);
      return { keys, after: { rest, pasted: pasted + input.slice(0, -PASTE_END.length) } };
    }
    const text = (pasted + input.slice(0, end)).replace(/\r\n?/g, "\n");
    keys.push({ name: "paste", text: printableLines(text) });
    input = input.slice(end + PASTE_END.length);
    pasted = undefined;
  }
}

/** A paste as it would be typed, with Enter between its lines. */
export function lineByLine(pasted: string): Key[] {
  const lines = pasted.split("\n");
  return lines.flatMap((text): Key[] => [{ name: "enter" }, { name: "text", text }]).slice(1);
}
