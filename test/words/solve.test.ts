import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { opposite, parseDirections, runsBackward } from "../../src/words/directions.ts";
import {
  createGrid,
  DIRECTIONS,
  leftoverLetters,
  letterAt,
  positionsOf,
  solve,
} from "../../src/words/index.ts";
import { splitCells } from "../../src/words/letters.ts";
import { LIMITS } from "../../src/words/limits.ts";
import { traceSearch } from "../../src/words/trace.ts";

const gridOf = (rows) => createGrid(rows.split("/").map(splitCells));
const solved = (rows, words, options) => solve({ grid: gridOf(rows), words }, options);
const describeMatch = ({ word, start, direction }) =>
  `${word} ${start.row},${start.col} ${direction}`;
const finds = (...args) => [...solved(...args).matches()].map(describeMatch);

test("finds words in all eight directions, in reading order", () => {
  expect(finds("BBB/BAB/BBB", ["AB"])).toEqual(
    DIRECTIONS.map((direction) => `AB 1,1 ${direction}`),
  );
});

test("finds words that extend others, in the order of the list", () => {
  expect(finds("CARTS", ["cart", "car", "art"])).toEqual(["cart 0,0 E", "car 0,0 E", "art 0,1 E"]);
});

test("reports a palindrome or a single letter once", () => {
  expect(finds("POP", ["pop", "o"])).toEqual(["pop 0,0 E", "o 0,1 E"]);
  expect(finds("POP", ["pop"], { directions: ["W"] })).toEqual(["pop 0,2 W"]);
});

test("neither wraps around an edge nor crosses a hole", () => {
  expect(solved("XCA/TXX/C.T", ["cat", "ct", "c.t"], { directions: ["E"] }).count).toBe(0);
});

test("accounts for every entry", () => {
  const solution = solved("CATS", ["cat", "dog", "CAT", "dog", "at", "cat's", "cats"], {
    minLength: 3,
  });
  expect(solution).toMatchObject({
    count: 3,
    found: ["cat", "cat's", "cats"],
    missing: ["dog"],
    repeated: ["CAT", "dog"],
    tooShort: ["at"],
  });
});

test("gives the leftover letters", () => {
  const grid = gridOf("HCAT/I.Y!");
  expect(leftoverLetters(grid, solve({ grid, words: ["cat"] }).matches())).toBe("HIY!");
});

test("reads directions by name and by group", () => {
  expect(parseDirections("se, horizontal")).toEqual(["W", "E", "SE"]);
  expect(() => parseDirections("E,up")).toThrow(/"up" is not a direction/);
});

test("refuses what is beyond the limits", () => {
  expect(() => createGrid(new Array(10_001).fill("A".repeat(10_000)))).toThrow(/100,000,000/);
  expect(() => solved("A", ["a".repeat(LIMITS.wordLength + 1)])).toThrow(/limit of 1000/);
});

describe("letters", () => {
  test.for([
    ["ICECREAM", "Ice cream"],
    ["DONTXRAY", "don’t x-ray"],
    ["STLOUIS", "St. Louis"],
    ["CAFÉ", "cafe\u0301"],
    ["CAFE\u0301", "café"],
    ["КОШКА", "кошка"],
    ["ΟΔΟΣ", "οδος"],
    ["םולש", "שלום"],
    ["מולש", "שלום"],
    ["باتك", "كتاب"],
    ["東京都", "京都"],
    ["किताब", "किताब"],
    ["ＣＡＴ", "cat"],
    ["STRASSE", "Straße"],
    ["STRAẞE", "Straße"],
    ["COEUR", "cœur"],
    ["KIRMIZIİ", "kırmızı"],
    ["İZMİR", "izmir"],
    ["ILIK", "ılık"],
    ["ΟΔΟΣ", "οδός"],
  ])("%s holds %s", ([row, word]) => {
    expect(solved(row, [word]).count).toBe(1);
  });

  test.for([
    ["CAFE", "café"],
    ["AÑO", "ano"],
    ["ΠΡΟΙΟΝ", "προϊόν"],
    ["LODZ", "Łódź"],
    ["KIRİ", "kir"],
    ["שלום", "שָׁלוֹם"],
  ])("%s holds %s only without accents", ([row, word]) => {
    expect(solved(row, [word]).count).toBe(0);
    expect(solved(row, [word], { ignoreAccents: true }).count).toBe(1);
  });

  test("vowel signs and voicing marks are not accents", () => {
    expect(solved("かき/किक", ["がき", "काक"], { ignoreAccents: true }).count).toBe(0);
  });
});

function bruteForce(grid, words, directions) {
  const matches = [];
  for (const word of new Set(words)) {
    const palindrome = word === [...word].reverse().join("");
    const nominal = directions.includes("E") ? "E" : directions[0];
    const counts = (direction) => {
      if (word.length === 1) return direction === nominal;
      return !(palindrome && runsBackward(direction) && directions.includes(opposite(direction)));
    };
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const start = { row: Math.floor(cell / grid.cols), col: cell % grid.cols };
      for (const direction of directions.filter(counts)) {
        const positions = positionsOf({ start, direction, length: word.length });
        const letters = positions.map((position) => letterAt(grid, position)).join("");
        if (letters === word) matches.push(describeMatch({ word, start, direction }));
      }
    }
  }
  return matches;
}

function puzzles(letters, maxSide) {
  const text = (units, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...units), minLength, maxLength, size: "max" });
  const rows = (cols) =>
    fc.array(text(`${letters}.`, cols, cols), { minLength: 1, maxLength: maxSide, size: "max" });
  return fc.record({
    grid: fc
      .integer({ min: 1, max: maxSide })
      .chain(rows)
      .filter((all) => /[^.]/.test(all.join("")))
      .map(createGrid),
    words: fc.array(text(letters, 1, 4), { maxLength: 40, size: "max" }),
    directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
  });
}

describe("against brute force", () => {
  const manyLetters = Array.from({ length: 300 }, (_, index) =>
    String.fromCharCode(0x4e00 + index),
  );
  test.for([
    ["few letters", "abc", 6, 300],
    ["grids of several batches", "abcd", 50, 10],
    ["a large alphabet", manyLetters.join(""), 30, 20],
  ])("%s", ([, letters, maxSide, numRuns]) => {
    const property = fc.property(puzzles(letters, maxSide), ({ grid, words, directions }) => {
      const solution = solve({ grid, words }, { directions });
      const expected = bruteForce(grid, words, directions);
      expect([...solution.matches()].map(describeMatch)).toEqual(expected);
      expect(solution.count).toBe(expected.length);
    });
    fc.assert(property, { numRuns });
  });

  test("the step-by-step search finds the same", () => {
    const property = fc.property(puzzles("abc", 6), ({ grid, words, directions }) => {
      const traced = [...traceSearch({ grid, words }, { directions })].flatMap((step) =>
        [...new Set(step.words)].map((word) => describeMatch({ word, ...step.probe })),
      );
      expect(traced.sort()).toEqual(bruteForce(grid, words, directions).sort());
    });
    fc.assert(property);
  });
});

test("a list so long that its trie is built in two orders loses no word", () => {
  const letters = [..."abcdef"];
  const longer = (words) => words.flatMap((word) => letters.map((letter) => word + letter));
  const words = longer(longer(longer(longer(longer(letters)))));
  const { found, repeated } = solved("abcdeffedcba", words, { directions: ["E"] });
  expect(found).toEqual(["abcdef", "bcdeff", "cdeffe", "deffed", "effedc", "fedcba", "ffedcb"]);
  expect(repeated).toEqual([]);
});
