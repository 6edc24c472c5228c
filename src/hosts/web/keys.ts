// A browser's key events in the arcade's terms.
import { keyNamed } from "../../arcade/bindings.ts";
import { capitalized } from "../../common/text.ts";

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
