// The names of keys, as buttons and settings give them.

export const NAMED_KEYS: readonly string[] = [
  ...["up", "down", "left", "right", "space", "enter", "escape", "tab", "backspace", "delete"],
  ...["insert", "home", "end", "pageup", "pagedown", "shift"],
];

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map([
  [" ", "space"],
  ["esc", "escape"],
  ["return", "enter"],
  ["del", "delete"],
]);

/** The key that a user means by `name`, or null if there is none. */
export function keyNamed(name: string): string | null {
  const key = OTHER_SPELLINGS.get(name) ?? name.replace(/^arrow/, "");
  return NAMED_KEYS.includes(key) || [...key].length === 1 ? key : null;
}
