// The command line may gain flags, choices and optional arguments, and lose none.
import { expect, test } from "vitest";
import { labyrinth, snake, tetris, wordsearch } from "../../src/index.ts";
import { releasedJson } from "./support/files.ts";
import { shapeOf } from "./support/help.ts";

const GAMES = { labyrinth, snake, tetris, wordsearch };

/** An argument's name is only for the help. */
const withoutName = (operand) => operand.replace(/[\w|-]+/, "");

function allowingMore(shape) {
  return shape.choices ? { ...shape, choices: expect.arrayContaining(shape.choices) } : shape;
}

test.each(Object.entries(releasedJson("flags.json")))(
  "`playfold %s` keeps its arguments and flags",
  (command, released) => {
    const { name, operands, flags } = shapeOf(command);
    expect(name).toBe(released.name);
    const count = released.operands.length;
    expect(operands.slice(0, count).map(withoutName)).toEqual(released.operands.map(withoutName));
    expect(operands.slice(count).filter((added) => added.startsWith("<"))).toEqual([]);
    for (const [flag, shape] of Object.entries(released.flags)) {
      expect(flags[flag], flag).toMatchObject(allowingMore(shape));
    }
  },
);

test.each(Object.entries(releasedJson("options.json")))(
  "%s keeps its options' defaults and values",
  (game, released) => {
    for (const [name, { min, max, ...shape }] of Object.entries(released)) {
      const option = GAMES[game].options[name];
      expect(option, name).toMatchObject(allowingMore(shape));
      if (shape.kind !== "integer") continue;
      expect(option.min, name).toBeLessThanOrEqual(min);
      expect(option.max, name).toBeGreaterThanOrEqual(max);
    }
  },
);
