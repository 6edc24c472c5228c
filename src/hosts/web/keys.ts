// A browser's key events in the arcade's terms.

import { capitalized } from "../../common/text.ts";
import { keyNamed, NAMED_KEYS } from "../../kernel/keys.ts";

const ARROWS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };

/** Null for what belongs to the browser: its shortcuts, and Tab, which must always lead on. */
export function keyOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return null;
  // On a layout without Latin letters, a key means what it would on a Latin one.
  const isForeignLetter = /^[^ -~]$/u.test(event.key) && /^Key[A-Z]$/.test(event.code);
  return keyNamed((isForeignLetter ? event.code.slice(-1) : event.key).toLowerCase());
}

export function arrowFor(key: string | undefined): string | undefined {
  return ARROWS[key ?? ""];
}

export function keyLabel(key: string): string {
  return arrowFor(key) ?? capitalized(key);
}

/** Whether the control that has the focus needs the key for itself. */
export function isForControl({ target }: KeyboardEvent, key: string): boolean {
  const element = target as HTMLElement;
  if (element.matches("button, a, summary")) return key === "enter" || key === "space";
  if (element.matches("[type=range], .log")) return key !== "space" && NAMED_KEYS.includes(key);
  return element.matches("input, select, textarea");
}
