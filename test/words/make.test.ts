import { cuss } from "cuss";
import fc from "fast-check";
import naughtyWords from "naughty-words";
import { describe, expect, test } from "vitest";
import {
  DIFFICULTIES,
  DIRECTIONS,
  DoesNotFit,
  leftoverLetters,
  letterAt,
  makePuzzle,
  makePuzzles,
  positionsOf,
  puzzleIpuz,
  puzzleJson,
  puzzleLines,
  Rng,
  readMask,
  readPuzzle,
  solve,
} from "../../src/index.ts";
import { SHAPE_NAMES } from "../../src/words/make/shapes.ts";
import { THEMES } from "../../src/words/themes.ts";
import { rowsOf } from "../../src/words/write.ts";
import { sweep } from "../support/sweep.ts";

const FRUIT = ["apple", "banana", "cherry", "grape", "lemon", "mango", "passion fruit", "plum"];
const square = (side) => ({ width: side, height: side });
const lettersOf = (puzzle) => new Set(rowsOf(puzzle.grid).flat().filter(Boolean));
const spelt = ({ grid }, span) =>
  positionsOf(span)
    .map((position) => letterAt(grid, position))
    .join("");
const timesFound = (puzzle, word, options) =>
  solve({ grid: puzzle.grid, words: [word] }, options).count;

function expectEachOnce(puzzle, options = {}) {
  expect(puzzle.words.filter((word) => timesFound(puzzle, word, options) !== 1)).toEqual([]);
  const { matches } = solve(puzzle, options);
  expect(Array.from(matches(), (match) => new Set(positionsOf(match)))).toEqual(
    puzzle.answers.map((answer) => new Set(positionsOf(answer))),
  );
}

test("the same seed gives the same puzzle, and another seed another", () => {
  expect(makePuzzle(FRUIT, { seed: 5 })).toEqual(makePuzzle(FRUIT, { seed: 5 }));
  expect(makePuzzle(FRUIT, { seed: 5 }).grid).not.toEqual(makePuzzle(FRUIT, { seed: 6 }).grid);
});

test("each word is there once, in an allowed direction, even with few letters to choose from", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aeinrst"), minLength: 3, maxLength: 3 });
  const words = fc.uniqueArray(word, {
    minLength: 1,
    maxLength: 10,
    selector: (each) => [each, [...each].reverse().join("")].sort()[0],
  });
  const directions = fc.subarray([...DIRECTIONS], { minLength: 1 });
  fc.assert(
    fc.property(words, directions, fc.nat(), (list, chosen, seed) => {
      const puzzle = makePuzzle(list, { seed, directions: chosen });
      expectEachOnce(puzzle);
      expect(puzzle.answers.filter(({ direction }) => !chosen.includes(direction))).toEqual([]);
    }),
    { numRuns: sweep(15, 40) },
  );
});

test("a roomy puzzle uses its directions evenly", () => {
  const { answers } = makePuzzle(THEMES.ocean, { seed: 1, pick: 16 });
  expect(new Set(answers.map(({ direction }) => direction)).size).toBe(8);
});

test("35 words of 4 to 8 letters fit 15x15", () => {
  const words = [...new Set(Object.values(THEMES).flat())].filter((word) => /^\w{6,8}$/.test(word));
  for (const seed of [1, 2, 3]) {
    const puzzle = makePuzzle(words, { seed, size: square(15), pick: 35 });
    expect([puzzle.words.length, puzzle.grid.rows, puzzle.grid.cols]).toEqual([35, 15, 15]);
    expectEachOnce(puzzle);
  }
});

test("a word inside another is not hidden again, unless it cannot be read there", () => {
  const notes = [];
  const words = ["cat", "category", "rat", "star", "level", "Level"];
  expectEachOnce(makePuzzle(words, { seed: 1, onNote: (note) => notes.push(note) }));
  expect(notes).toEqual([
    expect.stringMatching(/listed again: "Level"/),
    expect.stringMatching(/longer word.*"cat", "rat"/),
  ]);
  const easy = makePuzzle(words, { seed: 1, directions: DIFFICULTIES.easy });
  expect(timesFound(easy, "rat", { directions: DIFFICULTIES.easy })).toBe(1);
  expect(timesFound(makePuzzle(["cat", "category", "bobcat"], { seed: 1 }), "cat")).toBe(2);
});

describe("filler", () => {
  test("comes from the words' own letters", () => {
    expect([...lettersOf(makePuzzle(["кошка", "собака"], { seed: 1 }))].sort().join("")).toBe(
      "АБКОСШ",
    );
  });

  test("borrows from their script only where it must", () => {
    expectEachOnce(makePuzzle(["a"], { seed: 1 }));
  });

  test.each(["猫犬鳥", "あいう", "アイウ", "개소말", "🐱🐶🐦", "éñü", "कखग", "123"])(
    "hides words of one character: %s",
    (characters) => expectEachOnce(makePuzzle([...characters], { seed: 1 })),
  );

  test("that cannot be found is an error whose advice works", () => {
    const digits = [..."0123456789"];
    for (const size of [undefined, square(4)]) {
      expect(() => makePuzzle(digits, { seed: 1, size })).toThrow(
        /is a word of the list. Add a longer word.*--size with one cell for each word/,
      );
    }
    expectEachOnce(makePuzzle([...digits, "ten"], { seed: 1 }));
    expectEachOnce(makePuzzle(digits, { seed: 1, size: { width: 5, height: 2 } }));
    expect(() => makePuzzle(["猫"], { seed: 1, message: "子猫" })).toThrow(/Change the --message/);
  });

  test("spells nothing from the blocklists, though its letters invite it", () => {
    const blocked = [...Object.keys(cuss), ...Object.values(naughtyWords).flat()].filter((word) =>
      /^[a-z]{2,}$/.test(word),
    );
    for (let seed = 0; seed < 10; seed++) {
      const puzzle = makePuzzle(["class", "this", "tuck", "fits"], { seed, size: square(20) });
      const used = new Set(
        puzzle.answers.flatMap(positionsOf).map(({ row, col }) => `${row} ${col}`),
      );
      const offences = [...solve({ grid: puzzle.grid, words: blocked }).matches()];
      expect(offences.map(({ word }) => word)).toContain("ass");
      expect(
        offences.filter((match) =>
          positionsOf(match).some(({ row, col }) => !used.has(`${row} ${col}`)),
        ),
      ).toEqual([]);
    }
  });
});

test.each([
  ["crème brûlée", {}, "CRÈMEBRÛLÉE"],
  ["cre\u0300me", { ignoreAccents: true }, "CREME"],
  ["añoró", { ignoreAccents: true }, "AÑORO"],
  ["ёжий", { ignoreAccents: true }, "ЕЖИЙ"],
  ["rock 'n' roll!", { lowerCase: true }, "rocknroll"],
  ["Straße", {}, "STRASSE"],
  ["Straße", { lowerCase: true }, "straße"],
  ["λόγος", { lowerCase: true }, "λόγοσ"],
  ["ışıklı iğne", {}, "IŞIKLIİĞNE"],
  ["İzmir", { lowerCase: true }, "izmir"],
  ["שלום", {}, "שלומ"],
  ["नमस्ते", {}, "नमस्ते"],
  ["東京タワー", {}, "東京タワー"],
])("%s with %j is hidden as %s, and listed as typed", (word, options, hidden) => {
  const puzzle = makePuzzle([word], { seed: 1, ...options });
  expect([puzzle.words, spelt(puzzle, puzzle.answers[0])]).toEqual([[word], hidden]);
  expectEachOnce(puzzle, options);
});

test("the leftover letters begin with the message, even one that holds a listed word", () => {
  for (const size of [undefined, square(13)]) {
    const puzzle = makePuzzle(FRUIT, { seed: 2, size, message: "Eat a plum, every day!" });
    expect(leftoverLetters(puzzle.grid, solve(puzzle).matches())).toMatch(/^EATAPLUMEVERYDAY/);
    expectEachOnce(puzzle);
  }
});

test("picks do not repeat a word until all have come", () => {
  const series = makePuzzles(THEMES.music, { seed: 1, pick: 10 });
  expect(new Set(Array.from({ length: 5 }, () => series.next().value.words).flat()).size).toBe(50);
});

describe("shapes", () => {
  test.each(SHAPE_NAMES)("a %s is the same on both sides, and holds the words", (shape) => {
    const puzzle = makePuzzle(FRUIT, { seed: 1, shape });
    const outline = rowsOf(puzzle.grid).map((row) => row.map(Boolean));
    expect(outline.map((row) => row.toReversed())).toEqual(outline);
    expect(outline.flat().includes(false)).toBe(shape !== "rectangle");
    expectEachOnce(puzzle);
  });

  test("a drawn one is kept, and no word crosses its holes", () => {
    const shape = readMask("A ring\n\n xxxxx\n x   x\n x   x\n xxxxx\n");
    const { grid } = makePuzzle(["otter", "seal"], { seed: 1, shape });
    expect(rowsOf(grid).map((row) => row.map((cell) => (cell ? "#" : " ")).join(""))).toEqual([
      "#####",
      "#   #",
      "#   #",
      "#####",
    ]);
  });

  test("a grid may be one column", () => {
    expectEachOnce(makePuzzle(["cat", "dog"], { seed: 1, size: { width: 1, height: 8 } }));
  });
});

test.each([
  [
    ["watermelon"],
    { size: square(8) },
    /"watermelon" has 10 letters, but the longest line in 8x8 has 8. Use --size 10x10/,
  ],
  [
    ["abc", "def", "ghi", "jkl"],
    { size: square(3) },
    /1 word does not fit in 3x3.*--size \d+x\d+, or --pick/,
  ],
  [
    ["cat"],
    { size: square(3), message: "far too long" },
    /needs 4 more cells.*shorten the --message/,
  ],
])("what does not fit is an error that says what to change: %j", (words, options, message) => {
  const attempt = () => makePuzzle(words, { seed: 1, ...options });
  expect(attempt).toThrow(
    expect.objectContaining({ constructor: DoesNotFit, message: expect.stringMatching(message) }),
  );
});

test.each([
  [[], {}, /list is empty/],
  [["cat", "?!"], {}, /"\?!" has no letters/],
  [["cat"], { pick: 2 }, /cannot pick 2/],
  [["cat"], { size: square(201) }, /from 1 to 200/],
  [["x".repeat(300)], {}, /does not fit in any grid/],
  [Array.from({ length: 2001 }, (_, index) => `w${index}`), {}, /limit of 2,000/],
])("a request that makes no sense is refused: %#", (words, options, message) => {
  expect(() => makePuzzle(words, { seed: 1, ...options })).toThrow(message);
});

test.each([
  ["text", (puzzle) => puzzleLines(puzzle).join("\n")],
  ["text with its key", (puzzle) => puzzleLines(puzzle, "with").join("\n")],
  ["JSON", puzzleJson],
  ["ipuz", puzzleIpuz],
])("%s is read back as the same puzzle", (_, write) => {
  const rng = new Rng(1);
  for (const shape of SHAPE_NAMES) {
    const words = [...rng.shuffled(THEMES.space).slice(0, 6), "crème brûlée", "o'clock"];
    const made = makePuzzle(words, { seed: 1, shape, title: 'A "title", <b>', message: "hi" });
    const { puzzle } = readPuzzle(write(made));
    expect([puzzle.title, rowsOf(puzzle.grid), puzzle.words]).toEqual([
      made.title,
      rowsOf(made.grid),
      made.words,
    ]);
  }
});

test("JSON from a later Playfold is refused", () => {
  const json = puzzleJson(makePuzzle(FRUIT, { seed: 1 })).replace('"version": 1', '"version": 2');
  expect(() => readPuzzle(json)).toThrow(/needs a newer Playfold/);
});

describe("a hidden message", () => {
  const SEEDS = Array.from({ length: sweep(5, 20) }, (_, seed) => seed);
  const longestRun = (cells) => {
    const marks = cells.map(({ row, col }, index) => {
      const before = cells[index - 1];
      return before?.row === row && before.col === col - 1 ? "x" : " x";
    });
    return Math.max(
      ...marks
        .join("")
        .split(" ")
        .map((run) => run.length),
    );
  };

  test.for([
    ["a short list", ["cat", "dog", "bird"], {}],
    ["a roomy grid", FRUIT, { size: square(20) }],
    ["easy directions", FRUIT, { directions: DIFFICULTIES.easy }],
    ["a shape", FRUIT, { shape: "heart" }],
  ])("is broken up by the words, and still comes first: %s", ([, words, options]) => {
    for (const seed of SEEDS) {
      const puzzle = makePuzzle(words, { seed, message: "Well done", ...options });
      expect(longestRun(puzzle.message.cells)).toBeLessThanOrEqual(3);
      expect(leftoverLetters(puzzle.grid, puzzle.answers)).toMatch(/^WELLDONE/);
      expectEachOnce(puzzle);
    }
  });

  test("spells nothing blocked with the words' letters, though they invite it", () => {
    const blocked = Object.keys(cuss).filter((word) => /^[a-z]{3,}$/.test(word));
    const words = ["salsa", "stats", "oasis", "tasks", "visit", "toast"];
    for (const seed of SEEDS) {
      const { grid } = makePuzzle(words, { seed, message: "It is as easy as it sounds" });
      expect(solve({ grid, words: blocked }).found).toEqual([]);
    }
  });

  test("is never censored", () => {
    const { grid, answers } = makePuzzle(["ox"], { seed: 1, message: "shit, shit, shit" });
    expect(leftoverLetters(grid, answers)).toMatch(/^(SHIT){3}/);
  });
});

test("a word that keeps its Ñ is found once by a solver that ignores accents", () => {
  const words = ["ñu", "uña", "luna", "nube", "túnel"];
  for (let seed = 0; seed < 10; seed++) {
    const puzzle = makePuzzle(words, {
      seed,
      ignoreAccents: true,
      size: { width: 12, height: 12 },
    });
    const found = [...solve(puzzle, { ignoreAccents: true }).matches()].map(({ word }) => word);
    // "nu" lies in each of the other words, one way or the other, and "una" in "luna".
    expect(found.filter((word) => word === "ñu")).toHaveLength(4);
    expect(found.filter((word) => word === "uña")).toHaveLength(2);
  }
});
