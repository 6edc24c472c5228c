// The Make page's work, without a browser.
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { packed } from "../../../src/hosts/web/packed-text.ts";
import { Kept } from "../../../src/hosts/web/words/kept.ts";
import {
  puzzleInLink,
  sheetFragment,
  sheetInLink,
} from "../../../src/hosts/web/words/links/links.ts";
import { DRAFT, fieldsLike } from "../../../src/hosts/web/words/make/draft.ts";
import { makeFromDraft } from "../../../src/hosts/web/words/make/making.ts";
import { EARLIER, MADE } from "../../../src/hosts/web/words/make/protocol.ts";
import { writeSheet } from "../../../src/hosts/web/words/make/writing.ts";
import { SOLVE_FORM } from "../../../src/hosts/web/words/solve/search.ts";
import { pagesFixture } from "../support/words.ts";

function make(text, { corrections = {}, last = v.parse(MADE, {}), ...fields } = {}) {
  const draft = v.parse(DRAFT, { seed: "1", lists: [{ text, corrections }], ...fields });
  const news = {};
  const { made, layout, notes } = makeFromDraft(draft, last, (each) => Object.assign(news, each));
  return {
    made,
    notes,
    sheet: { layout, puzzles: made.puzzles },
    puzzle: made.puzzles[0],
    rows: news.tables[0].rows,
  };
}

describe("the table", () => {
  const LIST = "Title: Pets\n# newt\n1. cat\n2. guinea pig\n3. cat\n";

  test("has every line, and corrections outlast edits to other lines", () => {
    const { rows } = make(LIST);
    expect(rows.map(({ line, words }) => [line, words])).toEqual([
      [1, []],
      [2, []],
      [3, ["cat"]],
      [4, ["guinea pig"]],
      [5, ["cat"]],
    ]);
    const corrections = {
      [rows[0].key]: [],
      [rows[1].key]: ["newt"],
      [rows[3].key]: ["guinea", "pig", " "],
      [rows[4].key]: [],
    };
    const { puzzle } = make(`\n\n${LIST}4. dog\n`, { corrections });
    expect([puzzle.title, puzzle.words]).toEqual([
      undefined,
      ["newt", "cat", "guinea", "pig", "dog"],
    ]);
  });

  test("corrects a word in one theme only", () => {
    const text = "theme,word\nFarm,cow\nFarm,hen\nZoo,cow\nZoo,lion\n";
    const { rows } = make(text);
    expect(rows.map(({ heading }) => heading)).toEqual(["Farm", undefined, "Zoo", undefined]);
    const { made } = make(text, { corrections: { [rows[2].key]: ["gnu"] } });
    expect(made.puzzles.map(({ words }) => words)).toEqual([
      ["cow", "hen"],
      ["gnu", "lion"],
    ]);
  });
});

test("a theme keeps its corrections when it is renamed", () => {
  const themes = (name) => `theme,word\n${name},whale\n,sharc\nFarm,cow\n,pig`;
  const corrections = { [make(themes("Ocaen")).rows[1].key]: ["shark"] };
  expect(make(themes("Ocean"), { corrections }).puzzle.words).toEqual(["whale", "shark"]);
});

test("a title that is left in the form does not replace a spreadsheet's without a word", () => {
  const text = "Zoo\ntheme,word\nBirds,owl\nBirds,hen\nFish,cod\nFish,eel";
  expect(make(text).notes).toEqual([]);
  expect(make(text, { title: "Pets" }).notes).toEqual([
    { message: expect.stringContaining('"Zoo"') },
  ]);
});

test("a theme's cells are read as a list is", () => {
  const wordsOf = (text) => make(text).made.puzzles.map(({ words }) => words.join());
  expect(
    wordsOf('theme,word\nSea,"whale\nshark\ncrab"\nSea,squid\nWood,"elk, fox"\nWood,"owl, deer"'),
  ).toEqual(["whale,shark,crab,squid", "elk,fox,owl,deer"]);
  expect(
    wordsOf("theme,word\nSea,1. whale\n,2. crab (pinches)\nFarm,cow - gives milk\n,hen - lays"),
  ).toEqual(["whale,crab", "cow,hen"]);
  expect(wordsOf("Theme,Word,Word\nSea,whale,crab\nFarm,cow,hen")).toEqual([
    "whale,crab",
    "cow,hen",
  ]);
});

test("the form for a linked sheet makes another like it", () => {
  const { puzzle } = make("otter\nheron", {
    shape: "heart",
    difficulty: "easy",
    message: "well done",
  });
  const other = make("otter\nheron", { ...fieldsLike(puzzle), seed: "2" }).puzzle;
  const outline = ({ rows }) => rows.join("\n").replace(/\w/g, "#");
  expect([outline(other), other.directions, other.message.text]).toEqual([
    outline(puzzle),
    puzzle.directions,
    "well done",
  ]);
});

describe("a grid", () => {
  test("that an earlier generator made stays until its words or settings change", () => {
    const { made } = make("otter\nheron");
    const last = { ...made, puzzles: make("otter\nheron", { seed: "2" }).made.puzzles };
    const retitled = make("Title: River\notter\nheron", {
      last,
      paper: "6x9",
      largePrint: true,
      book: "yes",
    });
    expect(retitled.puzzle).toEqual({ ...last.puzzles[0], title: "River" });
    expect(make("otter\nheron", { last, lowerCase: true }).puzzle.rows).toEqual(
      made.puzzles[0].rows.map((row) => row.toLowerCase()),
    );
  });

  test("that was saved comes back whole, whatever the form says, unless a new one is asked for", () => {
    const { sheet, puzzle } = make('"ijs: ice"\n"a - b"\nvrijdag', {
      digraphs: "dutch",
      message: "goed zo",
      shape: "heart",
    });
    const json = writeSheet(sheet, "json");
    expect(make(json, { size: "20", difficulty: "easy" }).puzzle).toEqual(puzzle);
    expect(make(json, { size: "20", newGrid: true }).puzzle.rows).toHaveLength(20);
  });
});

describe("a link", () => {
  const partsOf = (fragment) => fragment.split("/").slice(3);

  test("of version 1 gives its very sheet, and its puzzle to play", async () => {
    const sheet = await sheetInLink(partsOf(pagesFixture("sheet-link-1.txt")));
    const saved = JSON.parse(pagesFixture("sheet-1.json"));
    expect(JSON.parse(writeSheet(sheet, "json"))).toMatchObject(saved);
    expect(sheet.layout).toMatchObject({
      paper: "letter",
      largePrint: true,
      captions: { name: "Naam" },
    });
    const { title, rows, words } = sheet.puzzles[0];
    expect(await puzzleInLink(partsOf(pagesFixture("play-link-1.txt")))).toEqual({
      title,
      rows,
      words,
    });
  });

  test("that is cut, newer or out of its grid is refused", async () => {
    const { sheet, puzzle } = make("otter\nheron");
    const [version, data] = partsOf(await sheetFragment(sheet));
    expect(await sheetInLink([version, data])).toEqual(sheet);
    await expect(sheetInLink([version, data.slice(0, -9)])).rejects.toThrow("damaged");
    await expect(sheetInLink(["2", data])).rejects.toThrow("newer");
    const astray = { ...sheet, puzzles: [{ ...puzzle, answers: [[0, 0, 0, "W", 5]] }] };
    await expect(sheetInLink([version, await packed(JSON.stringify(astray), "")])).rejects.toThrow(
      "damaged",
    );
  });
});

describe("kept work", () => {
  const KEY = "playfold/words/draft";
  afterEach(() => vi.unstubAllGlobals());

  function storageWith(items, isFull = false) {
    const storageOf = (own) => ({
      getItem: (key) => own[key] ?? null,
      removeItem: (key) => delete own[key],
      setItem(key, text) {
        if (isFull) throw new Error("QuotaExceededError");
        own[key] = text;
      },
    });
    vi.stubGlobal("localStorage", storageOf(items));
    vi.stubGlobal("sessionStorage", storageOf({}));
    return items;
  }

  test.each([
    ["draft", DRAFT],
    ["made", MADE],
    ["earlier", EARLIER],
    ["solve", SOLVE_FORM],
  ])("of version 1 opens whole: %s", (name, schema) => {
    const items = storageWith(JSON.parse(pagesFixture("storage-1.json")));
    const { format, version, ...fields } = JSON.parse(items[`playfold/words/${name}`]);
    expect([format, version]).toEqual([`playfold-words-${name}`, 1]);
    expect(new Kept(name, schema).value).toMatchObject(fields);
  });

  test("loses only the field that is damaged", () => {
    storageWith({
      [KEY]: '{"format":"playfold-words-draft","version":1,"title":"Mine","paper":7}',
    });
    expect(new Kept("draft", DRAFT).value).toMatchObject({ title: "Mine", paper: "a4" });
  });

  test("is set aside if it cannot be read, and left alone if it is newer", () => {
    const damaged = storageWith({ [KEY]: '{"format":', other: "kept" });
    expect(new Kept("draft", DRAFT).trouble).toContain("set aside");
    expect(damaged).toEqual({ "playfold/damaged-words/draft": '{"format":', other: "kept" });
    const text = '{"format":"playfold-words-draft","version":2}';
    const newer = storageWith({ [KEY]: text });
    new Kept("draft", DRAFT).change({ title: "Mine" });
    expect(newer).toEqual({ [KEY]: text });
    expect(new Kept("draft", DRAFT).value.title).toBe("Mine");
  });

  test("says so when storage is full, and keeps what was there", () => {
    const items = storageWith(JSON.parse(pagesFixture("storage-1.json")), true);
    const kept = new Kept("draft", DRAFT);
    kept.change({ title: "Mine" });
    expect([kept.value.title, kept.trouble]).toEqual(["Mine", expect.stringContaining("no room")]);
    expect(items).toEqual(JSON.parse(pagesFixture("storage-1.json")));
  });
});
