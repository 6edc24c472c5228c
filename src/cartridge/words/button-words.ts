// The word that declares a button of the game's own.
import type { Button } from "../../kernel/game.ts";
import { keyNamed, NAMED_KEYS } from "../../kernel/keys.ts";
import { Fault, WrongValue } from "../../liscript/extending.ts";
import { Pair, sketch, Text, type Value } from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import { ConstantKind, expectLine, firstItems } from "./constants.ts";
import { ofEdition, type Word } from "./word.ts";

export interface DeclaredButton {
  readonly button: Button;
  /** What `on-key` is given for it. */
  readonly value: Value;
}

export const BUTTON = new ConstantKind<DeclaredButton>("button");

const BUTTON_NAME = /^[a-z\d][a-z\d-]{0,19}$/;
/** Screens have commands of these names, and typed moves have words. */
const TAKEN_NAME =
  /^(pause|restart|help|menu|quit|undo|hint|levels|type|click|right-click|grab|tick|cursor-.*|p\d+(-.*)?)$/;
const MOST_KEYS = 8;
/** It must always be possible to pause. */
const KEY_FOR_PAUSE = "escape";

function expectKey(value: Value): string {
  const typed = value instanceof Text ? value.value : sketch(value);
  const key = typed.length <= LIMITS.nameLength ? keyNamed(typed.toLowerCase()) : null;
  if (key && key !== KEY_FOR_PAUSE) return key;
  const names = NAMED_KEYS.filter((name) => name !== KEY_FOR_PAUSE).join(", ");
  throw new Fault(`${sketch(value)} is not a key for a button; give one character, or ${names}`);
}

function readButton([value = null, label, ...given]: readonly Value[]): DeclaredButton {
  const name = typeof value === "string" || Number.isInteger(value) ? String(value) : "";
  if (!BUTTON_NAME.test(name))
    throw new WrongValue("a name first, such as 'fire or 3, in small letters", value);
  if (TAKEN_NAME.test(name))
    throw new Fault(`Playfold itself uses the name ${name}; choose another`);
  if (given.length > MOST_KEYS) throw new Fault(`a button has at most ${MOST_KEYS} keys`);
  const lists = given.map((item) =>
    (item instanceof Pair ? firstItems(item, LIMITS.players) : [item]).map(expectKey),
  );
  const seats = Math.max(0, ...lists.map((keys) => keys.length));
  const seatKeys = Array.from({ length: seats }, (_, seat) =>
    lists.flatMap((keys) => keys[seat] ?? []),
  );
  // Screens show a button by its first key, and an arrow says the most.
  const keys = lists.flat().sort((a, b) => Number(b === name) - Number(a === name));
  const button = {
    name,
    label: expectLine(label, "a label"),
    keys,
    ...(seats > 1 && { seatKeys }),
  };
  return { button, value };
}

export const BUTTON_WORDS: readonly Word[] = ofEdition(2, [
  {
    usage: "(button name label key ...)",
    summary:
      "A button for `controls`. `on-key` is given its name, and players see its label. A list of keys has one for each player at the keyboard.",
    run: (args, { call }) => BUTTON.make(args, call, () => readButton(args)),
  },
]);
