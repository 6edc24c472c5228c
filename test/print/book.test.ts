import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sheetsToPdf } from "../../src/hosts/print/pdf.ts";
import { gutterFor } from "../../src/words/book/binding.ts";
import { readCaptions } from "../../src/words/book/read-captions.ts";
import { CAPTIONS } from "../../src/words/sheet/captions.ts";
import { layOutSheets } from "../../src/words/sheet/lay-out-sheets.ts";
import { paperSize } from "../../src/words/sheet/paper.ts";
import { estimateWidth } from "../../src/words/sheet/svg.ts";
import { ROOT } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { expectPrintable, poppler } from "./rendered.ts";
import { ANIMALS, FONTS, manyWords, sample } from "./samples.ts";

const SPANISH = readCaptions(readFileSync(join(ROOT, "examples/books/captions-es.txt"), "utf8"));

const themes = (count, plan = {}) =>
  Array.from({ length: count }, (_, index) =>
    sample({ title: `Theme ${index + 1}`, seed: index + 1, ...plan }),
  );

/** The texts of each page, and the notes. */
function book(puzzles, options = {}) {
  const notes = [];
  const all = { book: true, paper: "6x9", onNote: (note) => notes.push(note), ...options };
  const pages = layOutSheets(puzzles, all, estimateWidth).map(({ inset, marks }) =>
    [...(inset?.marks ?? []), ...marks].flatMap((mark) => mark.text ?? []),
  );
  return { pages, notes };
}

test("a book has its front, numbered pages and keys at the back, and no line for a name", () => {
  const { pages, notes } = book(themes(21), { title: "Woods", author: "Playfold" });
  expect(pages[0]).toEqual(expect.arrayContaining(["Woods", "21 word search puzzles", "Playfold"]));
  expect(pages.slice(1, 5).map(([first]) => first)).toEqual([
    undefined,
    "How to play",
    "Contents",
    "1. Theme 1",
  ]);
  expect(pages.slice(25).map(([first]) => first)).toEqual([
    ...Array(6).fill("Answer keys"),
    "Notes",
  ]);
  expect(pages.slice(2).map((page) => page.at(-1))).toEqual(
    pages.slice(2).map((_, index) => `${index + 3}`),
  );
  expect(pages.flat().filter((text) => /^(Name|Date)$/.test(text))).toEqual([]);
  expect(notes).toEqual([]);
});

test("the contents and each puzzle's foot give the right pages, and a long list faces its grid", () => {
  const puzzles = themes(70).map((puzzle, index) =>
    index % 9 === 2 ? { ...puzzle, words: manyWords(90) } : puzzle,
  );
  const { pages } = book(puzzles);
  const contents = pages.filter(([first]) => first === "Contents").flat();
  for (const [index, { words }] of puzzles.entries()) {
    const title = `${index + 1}. Theme ${index + 1}`;
    const number = Number(contents[contents.indexOf(title) + 1]);
    expect(pages.findIndex(([first]) => first === title) + 1).toBe(number);
    const isLong = words.length === 90;
    if (isLong) expect([number % 2, pages[number - 1].at(-2)]).toEqual([0, "Words on next page"]);
    const keyPage = /^Answers on page (\d+)$/.exec(pages[number - (isLong ? 0 : 1)].at(-2))[1];
    expect(pages[keyPage - 1]).toEqual(expect.arrayContaining(["Answer keys", title]));
  }
});

test("a thin book gets larger keys and then pages for notes, and says so", () => {
  const { pages, notes } = book(themes(3));
  expect(pages).toHaveLength(24);
  expect(pages.filter((page) => page.includes("Answer key"))).toHaveLength(3);
  expect(notes).toEqual([expect.stringContaining("ends with 14 pages for notes")]);
});

test("a book without keys does not point to any", () => {
  expect(book(themes(3), { key: "without" }).pages.flat().join(" ")).not.toMatch(/answer/i);
});

test("every puzzle that is too large for the page is named", () => {
  const puzzles = [
    sample(),
    sample({ rows: 30, title: "Vast" }),
    sample({ rows: 31, title: "Huge" }),
  ];
  expect(() => book(puzzles, { largePrint: true })).toThrow(
    /^puzzle 2, "Vast": .*\npuzzle 3, "Huge": /,
  );
});

test("a message's blanks go with the list when the grid needs the whole page", () => {
  const { pages } = book([sample({ rows: 15, message: "Take nothing but pictures" })], {
    largePrint: true,
  });
  const grid = pages.findIndex((page) => page.includes("Words on next page"));
  expect(pages[grid].join(" ")).not.toContain("unused letters");
  expect(pages[grid + 1].join(" ")).toMatch(/Badger.*unused letters/);
});

test("the gutter grows with the pages, as far as a book can be bound", () => {
  const counts = [24, 150, 151, 300, 301, 500, 501, 700, 701, 828];
  expect(counts.map((count) => (gutterFor(count) / 72) * 8)).toEqual([
    3, 3, 4, 4, 5, 5, 6, 6, 7, 7,
  ]);
  expect(() => book(Array(827).fill(sample()))).toThrow(/at most 828; part it into volumes/);
});

test.each([
  ["6x9", 432, 648],
  ["8,5 × 11 in", 612, 792],
  ["A5", 419.53, 595.28],
  ["148x210mm", 419.53, 595.28],
])("the paper %s", (typed, width, height) => {
  expect(paperSize(typed)).toEqual({ width, height });
});

test("a paper that is none is refused, and one that KDP lacks gets a note", () => {
  for (const typed of ["148x210", "1x9", "constructor", ""])
    expect(() => paperSize(typed)).toThrow(/6x9 or 170x240mm/);
  expect(book(themes(20), { paper: "9x12" }).notes).toEqual([expect.stringMatching(/^KDP prints/)]);
});

describe("captions", () => {
  test("the example replaces them all, and sorts the words in its language", () => {
    expect(Object.keys(SPANISH).toSorted()).toEqual(Object.keys(CAPTIONS).toSorted());
    const plan = { title: "", words: ["ñame", "nube", "oso"], message: "hola" };
    for (const isBook of [true, false]) {
      const { pages, notes } = book(themes(20, plan), { captions: SPANISH, book: isBook });
      expect(pages.flat().join(" ")).not.toMatch(/\b(the|words?|answers?|page|name|puzzle)\b/i);
      expect(pages[6].filter((text) => plan.words.includes(text))).toEqual(["nube", "ñame", "oso"]);
      expect(pages[6]).toContain("Busca 3 palabras hacia");
      expect(notes).toEqual([]);
    }
  });

  test("those that a translation forgets are named, or with no labels are left out", () => {
    const { contents: _, ...captions } = SPANISH;
    expect(book(themes(20), { captions }).notes).toEqual([
      expect.stringMatching(/in English: contents$/),
    ]);
    expect(book(themes(20), { captions, labels: false }).pages[3][0]).toBe("1. Theme 1");
    expect(book(themes(20), { captions: { subtitle: "Volume 2" } }).notes).toEqual([]);
  });

  test.each([
    "Contents: Índice, etc.\r\n\r\nkey page = p. {page}",
    'caption;text\ncontents;Índice, etc.\n;\nKEY_PAGE;"p. {page}"',
    'contents,"Índice, etc."\nkey-page,p. {page}',
    '{ "version": 1, "contents": "Índice, etc.", "key-page": "p. {page}" }',
  ])("are read from %j", (text) => {
    expect(readCaptions(text)).toEqual({ contents: "Índice, etc.", "key-page": "p. {page}" });
  });

  test.each([
    ["keys: a\ncontent: b", /line 2: there is no caption "content"/],
    ["find: {n} mots", /line 1: "find" has no blank \{n\}, only \{count\}/],
    ["keys: a\nkeys: b", /line 2: "keys" is given twice/],
    ["language: Spanish", /not a language's tag/],
    ["version: 2", /only version 1/],
    ["", /no captions/],
  ])("%j is refused", (text, message) => {
    expect(() => readCaptions(text)).toThrow(message);
  });

  test("of version 1 are all still known", () => {
    const text = readFileSync(join(ROOT, "test/fixtures/captions-v1.txt"), "utf8");
    const given = text
      .split("\n")
      .flatMap((line) => /^(?!version)([a-z-]+): (.*)/.exec(line)?.slice(1).join(" ") ?? []);
    const read = Object.entries(readCaptions(text)).flatMap(([name, caption]) =>
      caption.split("\n").map((line) => `${name} ${line}`),
    );
    expect(given.length).toBeGreaterThan(15);
    expect(read).toEqual(expect.arrayContaining(given));
  });

  test("a character with no glyph is found in them too", async () => {
    const options = { book: true, captions: { contents: "目次" } };
    await expect(sheetsToPdf([sample()], options, FONTS)).rejects.toThrow(
      'in the caption "contents"',
    );
  });
});

describe.skipIf(lacksProgram("pdftoppm"))("as it is rendered", () => {
  test("a book keeps to KDP's margins, also with long titles and a grid on its side", async () => {
    const puzzles = [
      sample(),
      sample(),
      sample({ rows: 12, cols: 48 }),
      sample({ title: ANIMALS.join(" ") }),
    ];
    const pdf = await sheetsToPdf(puzzles, { book: true, paper: "6x9", title: "Woods" }, FONTS);
    const [recto, verso] = expectPrintable(pdf, [6, 9], 0.375).slice(4);
    expect(recto.left).toBeGreaterThan(recto.right);
    expect(verso.right).toBeCloseTo(recto.left, 1);
    expect(verso.left).toBeCloseTo(recto.right, 1);
    expect(poppler("pdfinfo", pdf).toString()).toMatch(/Title: +Woods\n/);
  });

  test("a booklet is not named after its first puzzle", async () => {
    const pdf = await sheetsToPdf(themes(2, { rows: 5 }), { key: "without" }, FONTS);
    expect(poppler("pdfinfo", pdf).toString()).toMatch(/Title: +Word Search\n/);
  });
});
