// How a cartridge is played: its buttons, its typed moves and what it does with a pointer.
import { type Controls, GESTURES, type Gesture } from "../../kernel/game.ts";
import { isList, itemsOf, sketch, Text, type Value } from "../../liscript/values.ts";
import { CARTRIDGE_BUTTONS } from "../about.ts";
import { GESTURE_HANDLERS } from "../handlers.ts";
import { LIMITS } from "../limits.ts";
import type { Program } from "../program.ts";
import { BUTTON, type DeclaredButton } from "../words/button-words.ts";
import { declaredList, isCount, refuseDuplicates, wrong } from "./expect.ts";
import { warnOfImpossibleKeys } from "./impossible-keys.ts";

export interface DeclaredControls {
  readonly controls: Controls;
  /** What `on-key` is given for each button, by its name. */
  readonly keyValues: ReadonlyMap<string, Value>;
}

const STANDARD: readonly DeclaredButton[] = CARTRIDGE_BUTTONS.map((button) => ({
  button,
  value: button.name,
}));

function readButtons(program: Program): readonly DeclaredButton[] {
  const example = `(list 'left 'right (button 'fire "Fire" "space"))`;
  const declared = declaredList(
    program,
    "controls",
    { most: LIMITS.buttons, example },
    (item) => BUTTON.meaningOf(item) ?? STANDARD.find(({ value }) => value === item),
  );
  if (!declared) return STANDARD;
  refuseDuplicates(
    program,
    "controls",
    declared.map(({ button }) => button.name),
  );
  // A key that a button of the game's own asks for is taken from the standard one that has it.
  const isOwn = (each: DeclaredButton): boolean => !STANDARD.includes(each);
  const ownKeys = declared.filter(isOwn).flatMap(({ button }) => button.keys);
  refuseDuplicates(
    program,
    "controls",
    ownKeys.map((key) => `the key "${key}"`),
  );
  return declared.map((each) => {
    const keys = each.button.keys.filter((key) => isOwn(each) || !ownKeys.includes(key));
    return { ...each, button: { ...each.button, keys } };
  });
}

/** Chat platforms limit a button's data in bytes. */
const BUTTON_TEXT = /^[ -~]{1,40}$/;

function readTypedMoves(program: Program): string[] | undefined {
  const value = program.handler("buttons");
  if (value === undefined) return undefined;
  const items = isList(value) ? itemsOf(value) : [];
  const texts = items.map((item) => (item instanceof Text ? item.value : sketch(item)).trim());
  return isCount(texts.length, LIMITS.buttons) && texts.every((text) => BUTTON_TEXT.test(text))
    ? texts
    : wrong(
        program,
        "buttons",
        `a list of up to ${LIMITS.buttons} moves, each of up to 40 ASCII characters`,
      );
}

const GESTURE_HINTS: Readonly<Record<Gesture, string>> = {
  click: "Click or tap a cell.",
  second: "Right-click or hold a cell for the other move.",
  drag: "Drag from cell to cell.",
  drop: "Drag from cell to cell.",
};

export function readControls(program: Program, help: string | undefined): DeclaredControls {
  const defines = (handler: string): boolean => program.handler(handler) !== undefined;
  const declared = readButtons(program);
  const buttons = declared.map(({ button }) => button);
  const moves = readTypedMoves(program);
  const gestures = GESTURES.filter((gesture) => defines(GESTURE_HANDLERS[gesture]));
  const pointer = [...new Set(gestures.map((gesture) => GESTURE_HINTS[gesture]))].join(" ");
  warnOfImpossibleKeys(program, buttons);
  if (defines("controls") && !defines("on-key"))
    program.warnAbout("controls", "nothing hears these buttons; define (on-key state key)");
  for (const { name } of buttons.filter(({ keys }) => keys.length === 0))
    program.warnAbout(
      "controls",
      `no key presses ${name}; give it one after its label, as in (button 'fire "Fire" "f")`,
    );
  const pressed = defines("on-key") ? buttons : [];
  const controls: Controls = {
    buttons: pressed,
    ...(defines("on-release") && {
      buttons: buttons.map((button) => ({ ...button, repeats: false })),
      needsReleases: true,
    }),
    ...(defines("on-text") && { text: help ?? "Type your move.", moves }),
    ...(gestures.length > 0 && { pointer, gestures }),
  };
  return {
    controls,
    keyValues: new Map(declared.map(({ button, value }) => [button.name, value])),
  };
}
