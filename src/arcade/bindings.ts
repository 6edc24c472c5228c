// Which key does what: each game's buttons, the commands that every screen has, and the user's changes.

import { alternatives } from "../common/text.ts";
import { UserError } from "../common/user-error.ts";
import type { Button, Game } from "../kernel/game.ts";
import type { MatchInfo } from "../runner/view.ts";
import { type SeatButton, splitButtons } from "./keyboard.ts";
import { cursorButtons } from "./pointer.ts";

export const COMMANDS = [
  { name: "pause", label: "Pause", keys: ["p", "escape"] },
  { name: "restart", label: "Restart", keys: ["r"] },
  { name: "help", label: "Help", keys: ["?"] },
  { name: "menu", label: "Menu", keys: ["m"] },
  { name: "quit", label: "Quit", keys: ["q"] },
] as const satisfies readonly Button[];

type Keyed = Pick<Game, "id" | "controls">;

const TYPE_BUTTON: Button = { name: "type", label: "Type a move", keys: ["t", "/", "tab"] };
const UNDO_BUTTON: Button = {
  name: "undo",
  label: "Undo",
  keys: ["u", "z", "backspace"],
  repeats: true,
};
const HINT_BUTTON: Button = { name: "hint", label: "Hint", keys: ["i"] };
const LEVELS_BUTTON: Button = { name: "levels", label: "Levels", keys: ["v"] };

/**
 * A game's buttons, for one or split between so many, and then those that a screen adds for it: the
 * cursor's, the one that opens a line to type on, undo, the hint and the level menu.
 */
export function buttonsOf(
  {
    controls,
    hasUndo,
    hasHints,
    level,
  }: Keyed & Partial<Pick<MatchInfo, "hasUndo" | "hasHints" | "level">>,
  splitAmong = 1,
): readonly Button[] {
  return [
    ...(splitAmong > 1 ? splitButtons(controls.buttons, splitAmong) : controls.buttons),
    ...cursorButtons(controls),
    ...(controls.text === undefined ? [] : [TYPE_BUTTON]),
    ...(hasUndo ? [UNDO_BUTTON] : []),
    ...(hasHints ? [HINT_BUTTON] : []),
    ...(level ? [LEVELS_BUTTON] : []),
  ];
}

export const MENU_BUTTONS: readonly Button[] = [
  { name: "up", label: "Up", keys: ["up", "w", "k"] },
  { name: "down", label: "Down", keys: ["down", "s", "j", "tab"] },
  { name: "left", label: "Left", keys: ["left", "a", "h"] },
  { name: "right", label: "Right", keys: ["right", "d", "l"] },
  { name: "choose", label: "Choose", keys: ["enter", "space"] },
  { name: "discard", label: "Discard", keys: ["x", "delete"] },
  { name: "back", label: "Back", keys: ["escape", "backspace"] },
];

export const REPLAY_BUTTONS: readonly Button[] = [
  { name: "play", label: "Pause or play", keys: ["space"] },
  { name: "rewind", label: "Back 5 seconds", keys: ["left", "a", "h"] },
  { name: "forward", label: "On 5 seconds", keys: ["right", "d", "l"] },
  { name: "faster", label: "Faster", keys: ["up", "w", "k", "+", "="] },
  { name: "slower", label: "Slower", keys: ["down", "s", "j", "-"] },
  { name: "previous", label: "One step back", keys: [","] },
  { name: "next", label: "One step on", keys: ["."] },
  { name: "start", label: "To the start", keys: ["home"] },
  { name: "end", label: "To the end", keys: ["end"] },
];

/** For a game that is paused while its author edits it. */
export const WATCH_BUTTONS: readonly Button[] = [
  { name: "play", label: "Play from here", keys: ["enter"] },
  { name: "previous", label: "One step back", keys: ["left", ",", "a", "h"] },
  { name: "next", label: "One step on", keys: ["right", ".", "d", "l"] },
  { name: "rewind", label: "Ten steps back", keys: ["pageup", "<"] },
  { name: "forward", label: "Ten steps on", keys: ["pagedown", ">"] },
  { name: "start", label: "To the start", keys: ["home"] },
  { name: "end", label: "To the end", keys: ["end"] },
  { name: "up", label: "Scroll the state up", keys: ["up", "w", "k"] },
  { name: "down", label: "Scroll the state down", keys: ["down", "s", "j"] },
];

type KeysByName = Readonly<Record<string, readonly string[]>>;

/** Keys by button name, under a game's id, "menu", "replay", "watch", or "all" for everywhere. */
export type KeySettings = Readonly<Record<string, KeysByName>>;

/** Buttons and commands with the keys that are really theirs. No key stands twice. */
export type Bindings = readonly (Button & Partial<SeatButton>)[];

/** A user's keys replace a button's defaults, and are taken from any button that had them. */
export function bind(buttons: readonly Button[], section: string, settings: KeySettings): Bindings {
  const all = [...buttons, ...COMMANDS];
  const own = settings[section] ?? {};
  const shared = settings.all ?? {};
  const wishes = [
    (button: Button) => own[button.name],
    (button: Button) => (own[button.name] ? [] : shared[button.name]),
    (button: Button) => ((own[button.name] ?? shared[button.name]) ? [] : button.keys),
  ];
  const owners = new Map<string, Button>();
  for (const wish of wishes) {
    for (const button of all) {
      for (const key of wish(button) ?? []) if (!owners.has(key)) owners.set(key, button);
    }
  }
  return all.map((button) => ({
    ...button,
    keys: [...owners.keys()].filter((key) => owners.get(key) === button),
  }));
}

/** The name of the button or command on `key`. */
export function boundTo(bindings: Bindings, key: string): string | undefined {
  return bindings.find((button) => button.keys.includes(key))?.name;
}

/** The first key of each named button, for a hint. */
export function firstKeys(bindings: Bindings, ...names: readonly string[]): string[] {
  return names.flatMap((name) => bindings.find((button) => button.name === name)?.keys[0] ?? []);
}

/** The same for one button, or for those such as "pen-up" and "pen-down" that "pen" stands for. */
export function keysOfGroup(bindings: Bindings, group: string): string[] {
  const members = bindings.filter(({ name }) => name === group || name.startsWith(`${group}-`));
  return members.flatMap(({ keys }) => keys[0] ?? []);
}

function checkSection(path: string, keys: KeysByName, buttons: readonly Button[]): void {
  const names = [
    ...new Set(
      [...buttons, ...COMMANDS, UNDO_BUTTON, HINT_BUTTON, LEVELS_BUTTON].map(
        (button) => button.name,
      ),
    ),
  ];
  const owners = new Map<string, string>();
  for (const [name, list] of Object.entries(keys)) {
    if (!names.includes(name)) {
      throw new UserError(`${path}: "${name}" is not ${alternatives(names)}`);
    }
    for (const key of list) {
      const owner = owners.get(key) ?? name;
      if (owner !== name) throw new UserError(`${path}: "${key}" is on both ${owner} and ${name}`);
      owners.set(key, name);
    }
  }
}

/** The buttons of games whose keys the settings have all given to others. */
export function buttonsWithoutKeys(settings: KeySettings, games: readonly Keyed[]): string[] {
  return games.flatMap((game) =>
    bind(buttonsOf(game), game.id, settings)
      .filter(({ name, keys }) => keys.length === 0 && settings[game.id]?.[name]?.length !== 0)
      .filter(({ name }) => settings.all?.[name]?.length !== 0)
      .map(({ name }) => `${game.id}.${name}`),
  );
}

/** Throws a UserError for a name that means nothing, so that a slip is not silently ignored. */
export function checkKeySettings(settings: KeySettings, games: readonly Keyed[]): void {
  const sections = new Map<string, readonly Button[]>(
    games.map((game) => [game.id, [...buttonsOf(game), ...splitButtons(game.controls.buttons)]]),
  );
  sections.set("menu", MENU_BUTTONS);
  sections.set("replay", REPLAY_BUTTONS);
  sections.set("watch", WATCH_BUTTONS);
  sections.set("all", [...sections.values()].flat());
  for (const [section, keys] of Object.entries(settings)) {
    const buttons = sections.get(section);
    if (!buttons) {
      throw new UserError(`keys: "${section}" is not ${alternatives([...sections.keys()])}`);
    }
    checkSection(`keys.${section}`, keys, buttons);
  }
}
