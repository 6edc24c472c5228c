import { expect, test } from "vitest";
import { cellName, describeAction, readTypedMoves } from "../../src/kernel/typed-moves.ts";

const CONTROLS = {
  buttons: ["up", "down", "left", "drop", "7"].map((name) => ({ name, label: name, keys: [] })),
  gestures: ["click", "second", "drop"],
};

function read(line, controls = CONTROLS) {
  const moves = readTypedMoves(line, controls, ["undo"]);
  return Array.isArray(moves)
    ? moves.map((move) => (move.kind ? describeAction(move) : move)).join(",")
    : moves;
}

test.each([
  ["Up, DOWN  left", "up,down,left"],
  ["u7l*2 undo", "up,7,left,up,7,left,undo"],
  ["b3 Flag  aa10 mark c1", "b3,mark aa10,mark c1"],
  ["a1-c3", "a1-c3"],
  ["", ""],
])("%j is read as %s", (line, moves) => {
  expect(read(line)).toBe(moves);
});

test.each([
  ["up ud", 3, '"ud" is not a move'],
  ["mark", 0, "mark b3 or a drag such as a1-c3"],
  ["b0", 0, "not a move"],
  ["up*1500 left*501", 8, "more than 2000"],
  ["up*99999999999999999999", 0, "more than 2000"],
])("%j is refused", (line, offset, problem) => {
  expect(read(line)).toEqual({ offset, problem: expect.stringContaining(problem) });
});

test("a cell is no move in a game that takes no clicks", () => {
  expect(read("b3", { buttons: [] }).problem).toBe('"b3" is not a move');
});

test("every column's name leads back to it", () => {
  for (let x = 0; x < 200; x++)
    expect(readTypedMoves(cellName({ x, y: 199 }), CONTROLS)).toMatchObject([{ x, y: 199 }]);
});
