// Which of the calculator's keys does what in a game.
import { CARTRIDGE_BUTTONS } from "../../cartridge/about.ts";
import type { Button, Controls } from "../../kernel/game.ts";
import { ACTIONS, type Action, BINDING_REPEATS, KEYBOARD_KEYS, MOST_BUTTONS } from "./format.ts";
import { isPlainText } from "./subset.ts";

/** By the names that the first screen gives them. The numbers are the EADK's. */
export const KEY_NUMBERS = {
  ...{ Left: 0, Up: 1, Down: 2, Right: 3, OK: 4, Back: 5, EXE: 52 },
  ...{ shift: 12, alpha: 13, "x,n,t": 14, var: 15, Toolbox: 16, Backspace: 17 },
  ...{ "7": 30, "8": 31, "9": 32, "4": 36, "5": 37, "6": 38, "1": 42, "2": 43, "3": 44, "0": 48 },
  ...{ "(": 33, ")": 34, "*": 39, "/": 40, "+": 45, "-": 46, ".": 49, ",": 22 },
} as const;

type Key = keyof typeof KEY_NUMBERS;

/** For a computer's keys. Those that both have, such as the digits, stand for themselves. */
const COUNTERPARTS: ReadonlyMap<string, Key> = new Map([
  ["up", "Up"],
  ["down", "Down"],
  ["left", "Left"],
  ["right", "Right"],
  ["space", "OK"],
  ["enter", "EXE"],
  ["backspace", "Back"],
]);

/** For whatever has no key that the calculator has, the handiest first. There are enough for all. */
const SPARE_KEYS = ["OK", "Back", "shift", "alpha", "x,n,t", ..."1234567890+-*/()."] as Key[];

const ARROWS: readonly Key[] = ["Up", "Down", "Left", "Right"];
const ARROWS_ON_DIGITS: readonly Key[] = ["8", "2", "4", "6"];

/** Something that needs a key. */
interface Wish {
  readonly binding: number;
  readonly label: string;
  /** It takes all of these that are free. */
  readonly keys: readonly Key[];
  /** On one of those keys it needs no explaining. */
  readonly isObvious: boolean;
}

const numberOf = (action: Action): number => MOST_BUTTONS + ACTIONS.indexOf(action);

function counterpartsOf({ keys }: Button): Key[] {
  return keys.flatMap(
    (key) => COUNTERPARTS.get(key) ?? (Object.hasOwn(KEY_NUMBERS, key) ? (key as Key) : []),
  );
}

function wishOfButton(button: Button, index: number): Wish {
  const { name, label, repeats } = button;
  return {
    binding: index | (repeats ? BINDING_REPEATS : 0),
    label: isPlainText(label) ? label : name,
    keys: counterpartsOf(button),
    isObvious: CARTRIDGE_BUTTONS.some((usual) => usual.name === name && usual.label === label),
  };
}

/** Where the game's buttons have an arrow, the cursor goes on the digits. */
function wishesOfCursor({ buttons, gestures = [] }: Controls): Wish[] {
  if (gestures.length === 0) return [];
  const hasArrows = !buttons.flatMap(counterpartsOf).some((key) => ARROWS.includes(key));
  const wishes = (["up", "down", "left", "right"] as const).map(
    (way, index): Wish => ({
      binding: numberOf(`cursor-${way}`) | BINDING_REPEATS,
      label: "cursor",
      keys: [(hasArrows ? ARROWS : ARROWS_ON_DIGITS)[index] as Key],
      isObvious: hasArrows,
    }),
  );
  const add = (action: Action, label: string, key: Key): void => {
    wishes.push({ binding: numberOf(action), label, keys: [key], isObvious: false });
  };
  if (gestures.includes("click")) add("click", "click", hasArrows ? "OK" : "5");
  if (gestures.includes("second")) add("right-click", "right-click", hasArrows ? "Back" : "0");
  return wishes;
}

function assignKeys(wishes: readonly Wish[]): Map<Key, Wish> {
  const taken = new Map<Key, Wish>();
  for (const wish of wishes) for (const key of wish.keys) if (!taken.has(key)) taken.set(key, wish);
  for (const wish of wishes) {
    if ([...taken.values()].includes(wish)) continue;
    taken.set(SPARE_KEYS.find((key) => !taken.has(key)) as Key, wish);
  }
  // People take these two for one key.
  const confirms = taken.get("OK") ?? taken.get("EXE");
  for (const key of ["OK", "EXE"] as const)
    if (confirms && !taken.has(key)) taken.set(key, confirms);
  return taken;
}

/** The columns of the first screen. */
const HELP_WIDTH = 40;

function describeKeys(wishes: readonly Wish[], taken: ReadonlyMap<Key, Wish>): string {
  const keysByLabel = new Map<string, Key[]>();
  for (const wish of wishes) {
    const [key] = [...taken].find(([, holder]) => holder === wish) as [Key, Wish];
    if (wish.isObvious && wish.keys.includes(key)) continue;
    keysByLabel.set(wish.label, [...(keysByLabel.get(wish.label) ?? []), key]);
  }
  const lines: string[] = [];
  for (const [label, keys] of keysByLabel) {
    const hint = `${keys.join(" ")}: ${label}`;
    const longer = `${lines.at(-1)}  ${hint}`;
    if (lines.length > 0 && longer.length <= HELP_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(hint);
  }
  return lines.join("\n");
}

export interface Bindings {
  /** A byte for each key of the keyboard. */
  readonly bytes: readonly number[];
  /** Such as "OK: Fire  8 2 4 6: cursor". Empty if all is obvious. */
  readonly help: string;
}

export function bindKeys(controls: Controls, canUndo: boolean): Bindings {
  const wishes = [...controls.buttons.map(wishOfButton), ...wishesOfCursor(controls)];
  const taken = assignKeys(wishes);
  const bytes = new Array<number>(KEYBOARD_KEYS).fill(numberOf("none"));
  for (const [key, { binding }] of taken) bytes[KEY_NUMBERS[key]] = binding;
  bytes[KEY_NUMBERS.var] = numberOf("menu");
  bytes[KEY_NUMBERS.Toolbox] = numberOf("pause");
  bytes[KEY_NUMBERS.Backspace] = canUndo ? numberOf("undo") | BINDING_REPEATS : numberOf("pause");
  return { bytes, help: describeKeys(wishes, taken) };
}
