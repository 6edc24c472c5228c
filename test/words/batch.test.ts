import { describe, expect, test } from "vitest";
import {
  DIFFICULTIES,
  DoesNotFit,
  makeBatch,
  makePuzzle,
  puzzleIpuz,
  puzzleIpuzWithKey,
  puzzleJson,
} from "../../src/words/index.ts";
import { makeBatchInSteps } from "../../src/words/make/batch.ts";
import { readBatchInputs } from "../../src/words/make/batch-inputs.ts";
import { describeNote } from "../../src/words/read/notes.ts";

const file = (text, name = "t.csv") => ({ name, text });
const make = (text, settings = {}) => makeBatch([file(text)], { seed: 1, ...settings });
const lists = (text, options) =>
  readBatchInputs([text], options).lists.map(({ title, words }) => [title, ...words]);

const CLEAN = "theme,word\nBirds,robin\nBirds,barn owl\nFish,cod\nFish,eel";

describe("a spreadsheet of themes", () => {
  test.each([
    CLEAN,
    "\ufeffsep=;\r\nWORD ; Theme\r\nrobin;Birds\r\n;\r\nbarn owl;birds \r\ncod;Fish\r\neel;Fish\r\n",
    "My book\t\n\t\nPuzzle Title\tWords\nBirds\trobin\n\tbarn owl\n\nFish\tcod\n\teel",
    ',Category,Word,Clue\n,Birds,,\n,,robin,red\n,,"barn\nowl",\n,Fish,,\n,,cod,\n,,eel,',
    "| Thème | Mot |\n|---|---|\n| Birds | robin |\n| Fish | cod |\n| Birds | barn owl |\n| Fish | eel |",
    'theme,words\nBirds,"robin, barn owl"\nFish,cod,eel',
    "theme,word 1,word 2\nBirds,robin,barn owl\nFish,cod,eel",
    "theme   word\nBirds   robin\n        barn owl\ntheme   word\nFish    cod\nFish    eel\nTotal   4",
  ])("is read from %j", (text) => {
    expect(lists(text)).toEqual([
      ["Birds", "robin", "barn owl"],
      ["Fish", "cod", "eel"],
    ]);
  });

  test.each(["", "aihe,sana\n"])("needs no header that we know for a book: %j", (header) => {
    const text = `${header}A,one\nA,two\nA,six\nB,ten\nB,red\nB,tan`;
    expect(lists(text, { book: true })).toEqual([
      ["A", "one", "two", "six"],
      ["B", "ten", "red", "tan"],
    ]);
  });

  test.each([
    ["plot, theme, word, rhyme", {}],
    ["puzzle,answer\nIt purrs,cat\nIt barks,dog", {}],
    ["word,category\ncat,pet\ndog,pet\ncow,farm\nhen,farm", {}],
    [CLEAN, { column: "word" }],
  ])("is not what %j is", (text, options) => {
    expect(lists(text, options)).toHaveLength(1);
  });

  test.each([
    "puzzle,title,word\n1,Birds,owl\n1,Birds,hen\n2,Birds,jay\n2,Birds,tit",
    "Theme;Puzzle #;Word\nBirds;1;owl\n;;hen\n;2;jay\nBirds;;tit",
  ])("keeps apart numbered puzzles of one title: %j", (text) => {
    expect(lists(text)).toEqual([
      ["Birds", "owl", "hen"],
      ["Birds", "jay", "tit"],
    ]);
  });

  test("may have a theme in each column, which is read for a book and otherwise suggested", () => {
    const text = "Zoo,,\nBirds,Fish,\nrobin,cod,\nbarn owl,eel,pike\nwren,,";
    const read = readBatchInputs([text], { book: true });
    expect([read.title, ...lists(text, { book: true })]).toEqual([
      "Zoo",
      ["Birds", "robin", "barn owl", "wren"],
      ["Fish", "cod", "eel"],
    ]);
    expect(read.notes.map(({ line }) => line)).toEqual([1, 2, 4]);
    expect(readBatchInputs([text]).notes[0].message).toContain("add --book");
  });

  test.each([
    "Word,Level\ncat,easy\ndog,easy\ncow,hard",
    "Cat,It purrs all day\nDog,It barks at night\nCow,It gives us milk",
    "cat,dog\ncow,hen\nowl,jay\nelk,emu",
  ])("has no theme in each column of %j", (text) => {
    expect(lists(text, { book: true })).toHaveLength(1);
  });

  test("is a book, whose themes have their own settings or else those of the run", () => {
    const text =
      "Title: Zoo\ntheme,word,Grid size,Level,shape,message\n" +
      'Birds,robin,9.0,Easy,,"Hi, you"\n,wren,9x9,,-,\nFish,cod,,,Diamond,\n,eel';
    const { title, book, puzzles, notes } = make(text, { size: { width: 11, height: 11 } });
    expect([title, book, notes]).toEqual(["Zoo", true, []]);
    expect(
      puzzles.map(({ title, grid, directions, message }) => [
        title,
        grid.cols,
        grid.cells.includes(0),
        directions.length,
        message?.text,
      ]),
    ).toEqual([
      ["Birds", 9, false, 2, "Hi, you"],
      ["Fish", 11, true, 8, undefined],
    ]);
  });

  test("has all its faulty settings named, with their lines", () => {
    const text = "theme,word,size,shape\nA,one,9,\n\nA,two,10,\nB,six,,blob\nB,ten,,";
    expect(() => make(text)).toThrow(
      't.csv: theme "A" has the size "9" on line 2, but "10" on line 4; keep one\n' +
        't.csv: line 5: theme "B": "blob" is not a shape',
    );
  });

  test.each([
    ["theme,word\n,one\nA,two", /line 2: this row has no theme/],
    ['theme,word\nA,"one\nA,two', /line 2: a cell opens with a quote that is never closed/],
    ["theme,word\n", /no words under the header on line 1/],
  ])("%j is refused", (text, message) => {
    expect(() => make(text)).toThrow(message);
  });

  test("has every theme that does not fit named, with advice for its row", () => {
    const making = () =>
      make("theme,word,size\nA,elephant,4\n,ox\nB,cat,9\n,dog\nC,giraffe,3\n,ox");
    expect(making).toThrow(DoesNotFit);
    expect(making).toThrow(
      /^t.csv: line 2: theme "A": .*Use the size 8x8.*\nt.csv: line 6: theme "C": /,
    );
  });

  test("has all that is passed over said, with its line or its theme", () => {
    const { notes } = make("Zoo\nDraft 2\ntheme,word,clue\nA,cat,,mew\nA,cat\nB,\nC,dog");
    expect(notes.map(describeNote)).toEqual([
      't.csv: line 1: took "Zoo" as the title',
      't.csv: line 2: skipped "Draft 2", which is above the header',
      expect.stringMatching(/^t.csv: line 3: skipped 1 column .*"clue"$/),
      't.csv: line 4: skipped "mew", under no heading',
      't.csv: line 6: skipped "B", which has no words',
      expect.stringContaining('line 7: theme "C" has only one word'),
      't.csv: line 4: theme "A": hidden once, though listed again: "cat"',
    ]);
  });
});

describe("several lists", () => {
  const inputs = ["a", "b"].map((name) => ({
    name,
    title: name.toUpperCase(),
    words: ["cat", "cats"],
  }));
  const titles = ({ title, puzzles }) => [title, ...puzzles.map((puzzle) => puzzle.title)];

  test("each have their own notes", () => {
    expect(makeBatch(inputs, { seed: 1, puzzles: 2 }).notes.map(({ source }) => source)).toEqual([
      "a",
      "b",
    ]);
  });

  test("all take the title, unless it names a book", () => {
    expect(titles(makeBatch(inputs, { seed: 1, title: "T" }))).toEqual(["T", "T", "T"]);
    expect(titles(makeBatch(inputs, { seed: 1, title: "T", book: true }))).toEqual(["T", "A", "B"]);
    expect(titles(make(CLEAN, { title: "T", book: false }))).toEqual(["T", "Birds", "Fish"]);
  });

  test("are made a puzzle at a time", () => {
    const steps = [...makeBatchInSteps(inputs, { seed: 1 })];
    expect(steps.map(({ made, total }) => `${made}/${total}`)).toEqual(["0/2", "1/2", "2/2"]);
  });
});

describe("a saved puzzle", () => {
  const WORDS = ["crème brûlée", "Straße", "level", "cat", "category", "ijsje", "1984"];
  const saved = (options = {}) =>
    makePuzzle(WORDS, { seed: 7, title: "Kept", message: "Süß, blij!", ...options });

  test.each([
    {},
    { shape: "heart", directions: DIFFICULTIES.medium },
    { lowerCase: true, directions: ["W", "N"] },
    { ignoreAccents: true, digraphs: ["ij"] },
  ])("comes back from JSON whole: %j", (options) => {
    const json = puzzleJson(saved(options));
    const { puzzles, usedSeed } = make(json);
    expect([puzzleJson(puzzles[0]), usedSeed]).toEqual([json, false]);
    expect(puzzles[0].message).toEqual(saved(options).message);
  });

  test.each([puzzleIpuz, puzzleIpuzWithKey])(
    "comes back from ipuz with its key and its arrows: %#",
    (write) => {
      const original = makePuzzle(["otter", "heron", "vole"], {
        seed: 1,
        directions: DIFFICULTIES.easy,
      });
      expect(make(`ipuz(${write(original)})`).puzzles).toEqual([original]);
    },
  );

  test("has its words' cells in ipuz with a key, as column and row", () => {
    const puzzle = makePuzzle(["otter", "heron"], { seed: 1, size: { width: 9, height: 6 } });
    const { solution, puzzle: rows } = JSON.parse(puzzleIpuzWithKey(puzzle));
    expect(solution.otter.cells.map(([col, row]) => rows[row][col]).join("")).toBe("OTTER");
  });

  test("gets a new grid if the settings ask for one, but not in a book", () => {
    const json = `[${puzzleJson(saved())},${puzzleJson(saved({ seed: 8 }))}]`;
    const size = { width: 20, height: 20 };
    const grids = (settings) => make(json, settings).puzzles.map(({ grid }) => grid.cols);
    expect(grids({ size })).toEqual([20, 20]);
    expect(grids({ size, book: true })).toEqual([saved().grid.cols, saved({ seed: 8 }).grid.cols]);
    expect(make(json, { newGrid: true }).puzzles[0].grid).not.toEqual(saved().grid);
  });

  test("is refused if an edit has made its key wrong", () => {
    const edited = (change) => () =>
      make(JSON.stringify({ ...JSON.parse(puzzleJson(saved())), ...change }));
    expect(edited({ words: ["zebra"] })).toThrow('t.csv: its grid does not hold "zebra"');
    expect(edited({ message: "Other" })).toThrow("do not spell its message");
    expect(edited({ version: 99 })).toThrow("needs a newer Playfold");
  });

  test("is not what a list with other fields is", () => {
    expect(lists('{ "grid": [9, 9], "words": ["cat", "dog"] }')).toEqual([
      [undefined, "cat", "dog"],
    ]);
  });
});
