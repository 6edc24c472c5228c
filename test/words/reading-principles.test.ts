// The reader's few principles, each on the kinds of file that could lead it astray.
import { describe, expect, test } from "vitest";
import { makePuzzle, puzzleLines, readPuzzle, readWordList, solve } from "../../src/index.ts";
import { rowsOf } from "../../src/words/write.ts";

const GRID = "O W L X Q Z\nH E N K V B\nJ A Y P M D\nP I G E O N\nC R O W F G\nD U C K T R\n\n";
const BIRDS = ["owl", "hen", "jay"];

const wordsOf = (text, options) => readWordList(text, options).words;
const drawn = ({ puzzle }) =>
  rowsOf(puzzle.grid).map((row) => row.map((cell) => cell || ".").join(""));

/** The list under a grid that has just these words. */
function underGrid(words, list = words.join("\n")) {
  const rows = rowsOf(makePuzzle(words, { seed: 1 }).grid);
  return [" ", ""].map((space) => `${rows.map((row) => row.join(space)).join("\n")}\n\n${list}`);
}

describe("a line is an entry unless something plainly sets it apart", () => {
  test.for([
    ["pencil", "ruler", "answer key", "eraser", "word bank", "scissors"],
    ["Pencil", "Ruler", "Answer Key", "Eraser", "Word Bank", "Scissors"],
    ["pencil", "word list", "ruler", "the answer"],
    ["¿Qué hora es?", "¿Cómo te llamas?", "hola", "gracias", "buenos días"],
    ["Me llamo Ana.", "hola", "gracias", "adiós"],
    ["jigsaw puzzle", "kite", "marbles"],
    ["Jigsaw Puzzle", "Kite", "Marbles"],
    ["word search", "crossword", "sudoku"],
    ["search and rescue", "pilot", "hide and seek"],
    ["Paris", "Washington, D.C.", "Rome", "Oslo"],
    ["Washington, D.C.", "Paris", "Austin, Texas", "Rome", "Oslo"],
    ["Jaws", "Star Wars: A New Hope", "Alien", "10,000 BC"],
    ["ice  cream", "cake", "jelly", "this / that", "pie"],
    ["one", "two", "3 little pigs"],
    [
      "every cloud has a silver lining",
      "the early bird catches the worm",
      "too many cooks spoil the broth",
    ],
    ["a man of few words", "once in a blue moon", "under the weather"],
  ])("%j", (words) => {
    for (const gap of ["\n", "\r\n\r\n"])
      expect(readWordList(words.join(gap))).toMatchObject({ title: undefined, words });
    for (const text of underGrid(words)) expect(readPuzzle(text).puzzle.words, text).toEqual(words);
  });

  test.for([
    "* Words run E, S, SE, W, N.",
    "Words run E, S, SE, W, N",
    "Directions: E, S, SE, W, N",
    "Words are hidden across, down and diagonally",
  ])("%j is a footer", (footer) => {
    for (const list of ["Find these words: owl, hen, jay", BIRDS.join("\n")]) {
      const { puzzle, notes } = readPuzzle(`${GRID}${list}\n${footer}`);
      expect(puzzle.words).toEqual(BIRDS);
      expect(notes.at(-1).line).toBe(`${GRID}${list}\n`.split("\n").length);
    }
  });

  test("an answer key is known by its gap, its mark or its repeats", () => {
    for (const key of ["\nAnswer key\nx", "Answer key:\nx", "answer key\nowl, top row"])
      expect(wordsOf(`owl\nhen\njay\n${key}`)).toEqual(BIRDS);
  });
});

describe("one list is read one way throughout", () => {
  const SPANISH = ["perro", "gato", "el pez"];

  test.for([" - ", " – ", ": ", ":", " = ", "="])("with clues after %j", (mark) => {
    const pairs = SPANISH.map((word, index) => word + mark + ["dog", "cat", "the fish"][index]);
    for (const text of [pairs.join("\n"), pairs.join(", "), JSON.stringify({ words: pairs })]) {
      expect(readWordList(text), text).toMatchObject({ words: SPANISH });
      expect(readWordList(text).notes.at(-1).message).toContain("dog");
      for (const puzzle of text.startsWith("{") ? [] : underGrid(SPANISH, text))
        expect(readPuzzle(puzzle).puzzle.words).toEqual(SPANISH);
    }
    expect(wordsOf(pairs.join("\n"), { column: 2 })).toEqual(["dog", "cat", "the fish"]);
    expect(wordsOf(JSON.stringify(pairs), { split: "lines" })).toEqual(pairs);
  });

  test.for([
    ["term: a part of the year\nanswer: a reply\npupil: a learner", "term answer pupil"],
    ["owl - wise, quiet\nhen - lays eggs, clucks\njay - a ____ bird", "owl hen jay"],
    ["Spanish - English\nperro - dog\ngato - cat\npez - fish", "perro gato pez"],
    ["Birds: owl, hen\nFish: cod", "owl hen cod"],
    ["owl    hen\npigeon jay\ncrow   duck", "owl hen pigeon jay crow duck"],
    [
      "owl hen jay crow duck swan\nrook wren lark tern gull kite\nemu",
      "owl hen jay crow duck swan rook wren lark tern gull kite emu",
    ],
  ])("%j", ([text, words]) => {
    expect(wordsOf(text)).toEqual(words.split(" "));
  });

  test("tight columns may hold phrases", () => {
    const text = "barn owl   hen\npolar bear sea lion\ncrow       duck";
    expect(wordsOf(text)).toEqual(["barn owl", "hen", "polar bear", "sea lion", "crow", "duck"]);
  });
});

describe("the reading that the grid confirms wins", () => {
  test.for([
    [["Austin, Texas", "Paris, France", "Rome"], undefined],
    [["Alien: Covenant", "Mission: Impossible", "Jaws"], undefined],
    [["owl", "hen", "pigeon", "jay", "crow", "duck"], "owl    hen\npigeon jay\ncrow   duck"],
    [["owl", "hen", "pigeon", "jay", "crow", "duck"], "owl  hen\npigeon jay\ncrow  duck"],
    [["owl", "hen", "polar bear"], "owl   hen\npolar bear"],
    [["dog", "cat", "fish"], "perro - dog\ngato - cat\npez - fish"],
    [["big", "small", "quick"], "big: large, huge\nsmall: tiny, little\nquick: fast, swift"],
  ])("%j from %j", ([words, list]) => {
    for (const text of underGrid(words, list)) expect(readPuzzle(text).puzzle.words).toEqual(words);
  });

  test("two words that lie end to end are still two", () => {
    expect(readPuzzle("O W L H E N\nX Y Z Q R S\n\nowl, hen").puzzle.words).toEqual(["owl", "hen"]);
  });
});

describe("whatever is dropped, split or joined is said, with its line and file", () => {
  test.for([
    ["owl\nhen (a bird)\njay", 2, '"hen (a bird)" as "hen"'],
    ["\nowl, hen\njay, crow", 2, '"owl", "hen", and 1 more alike'],
    ["Paris\nRome\nWashington, D.C.", 3, "as one entry"],
    ["owl    hen\npigeon jay", 2, '"pigeon", "jay"'],
    ['word,clue\nowl,wise\n"sea\nlion",barks', 3, 'joined the lines of a cell as "sea lion"'],
    ["owl\nhen\njay\n3", 4, "the count"],
  ])("%j", ([text, line, fact]) => {
    expect(readWordList({ name: "birds.txt", text }).notes).toContainEqual(
      expect.objectContaining({ source: "birds.txt", line, fact: expect.stringContaining(fact) }),
    );
  });

  test("a word has its line, and a line that is left out can be taken back", () => {
    expect(readWordList("Birds\n\nowl, hen\njay, crow\nwww.example.org")).toMatchObject({
      lines: [3, 3, 4, 4],
      notes: [{ dropped: "Birds" }, { dropped: undefined }, { dropped: "www.example.org" }],
    });
  });

  test("a gap inside a grid", () => {
    const { notes } = readPuzzle("O,W,L\nH,E,N\n,,\nJ,A,Y\n\nowl");
    expect(notes).toMatchObject([{ line: 4, fact: expect.stringContaining("joined") }]);
  });

  test.for([
    '{"animals": ["owl"]}',
    '{"owl": "a bird"}',
    '[["owl", "a bird"]]',
    '[{"name": "owl"}]',
  ])("%s is JSON of an unknown shape", (text) =>
    expect(() => readWordList(text)).toThrow("unknown shape"),
  );
});

describe("a shape keeps its rows and columns", () => {
  test.for(["-", "_", "*", "."])("with whole rows of %s", (hole) => {
    const rows = [".....", "fern.", ".moss", ".....", "ivy..", ".....", "..oak"];
    const text = rows.join("\n").replaceAll(".", hole);
    for (const gridLines of [undefined, [1, 7]]) {
      expect(drawn(readPuzzle(`${text}\n\nfern\noak`, { gridLines }))).toEqual(rows);
      expect(drawn(readPuzzle(text, { words: "oak", gridLines }))).toEqual(rows);
    }
  });

  test("a rule as wide as the rows is no row", () => {
    expect(drawn(readPuzzle("---\nowl\nhen\njay\n---\nowl\nhen"))).toEqual(BIRDS);
    expect(drawn(readPuzzle("o w l\n-----\nh e n\n-----\nj a y", { words: "owl" }))).toEqual(BIRDS);
  });

  test.for([
    ["..k..", ".owl.", "xhenz", ".jay.", "..v.."],
    [".ab.cd.", "owlxhen", ".jayqz.", "..kvm.."],
    ["..abc..", ".qowlz.", "xhenzzt", "pqrstuv", "wjayabc", ".defgh.", "..ijk.."],
  ])("drawn with spaces: %j", (rows) => {
    const text = rows.map((row) => row.replaceAll(".", " ").trimEnd()).join("\n");
    const list = BIRDS.join("\n");
    expect(drawn(readPuzzle(text, { words: list }))).toEqual(rows);
    expect(drawn(readPuzzle(text, { words: list, gridLines: [1, rows.length] }))).toEqual(rows);
    expect(drawn(readPuzzle(`Birds\n\n${text}\n\n${list}`))).toEqual(rows);
    expect(drawn(readPuzzle(`${list}\n\n${text}`))).toEqual(rows);
  });

  test("a centred list is no shape", () => {
    const { puzzle } = readPuzzle("owlx\nhenq\njayz\n\n owl\n hen\nrobin\n jay");
    expect([puzzle.grid.rows, puzzle.words]).toEqual([3, ["owl", "hen", "robin", "jay"]]);
  });
});

describe("letters", () => {
  test.for([
    ["IJ S X A\nB IJ L Q\nT R E K", "ijs bijl trek"],
    ["Ĳ S X A\nB Ĳ L Q\nT R E K", "ijs bijl trek"],
    ["LL,A,DD,CH\nB,A,CH,TH\nC,I,X,FF", "lladd bach ci"],
    ["SH I P X\nF I SH Q\nT R E K", "ship fish trek"],
  ])("of several characters are cells in %j", ([grid, words]) => {
    const { puzzle } = readPuzzle(`${grid}\n\n${words.replaceAll(" ", "\n")}`);
    expect([puzzle.grid.cols, solve(puzzle).found]).toEqual([4, words.split(" ")]);
  });

  test.for([
    [["ijs", "bijl", "vrij"], ["ij"]],
    [["ship", "shush", "fish"], ["sh"]],
    [
      ["dzsungel", "szesz"],
      ["dzs", "sz"],
    ],
    [["ήλιος", "νερό", "πρωτεΐνη"], []],
  ])("Playfold's own text of %j reads back and is solved", ([words, digraphs]) => {
    const made = makePuzzle(words, { seed: 1, digraphs, shape: "diamond" });
    const { puzzle } = readPuzzle(puzzleLines(made, "with").join("\n"));
    expect([rowsOf(puzzle.grid), solve(puzzle).found]).toEqual([rowsOf(made.grid), words]);
  });

  test("Greek capitals drop the stress mark, and small letters keep it", () => {
    const lettersOf = (options) =>
      makePuzzle(["ήλιος", "νερό", "αΐ"], { seed: 1, ...options }).grid.alphabet;
    expect(lettersOf().toSorted().join("")).toBe("ΑΕΗΙΛΝΟΡΣΪ");
    expect(lettersOf({ lowerCase: true })).toEqual(expect.arrayContaining(["ή", "ό"]));
  });
});

describe("numbers and letters only count the entries where most lines have one", () => {
  test.for([
    ["A. lion\nB. tiger\nC. zebra", ["lion", "tiger", "zebra"]],
    ["a) lion  c) zebra\nb) tiger  d) hippo", ["lion", "zebra", "tiger", "hippo"]],
    ["\uf0b7\tlion\no\ttiger\n\uf0a7\tzebra", ["lion", "tiger", "zebra"]],
    ["1. perro -> dog\n2. vaca → cow", ["perro", "vaca"]],
    ["1- gato\n2- perro\n3- vaca", ["gato", "perro", "vaca"]],
    [
      "1. polar bear\t3. snowy owl\t5. sea otter\n2. seal\t4. red fox\t6.",
      ["polar bear", "snowy owl", "sea otter", "seal", "red fox"],
    ],
    ["Word,Clue\n1. lion,king of beasts\n2. tiger,has stripes", ["lion", "tiger"]],
    [
      "1. Route 66.\n2. Apollo 11: first landing\n3. John F. Kennedy",
      ["Route 66.", "Apollo 11", "John F. Kennedy"],
    ],
    ["Laika: a dog\nApollo 11: first landing\nMir: a station", ["Laika", "Apollo 11", "Mir"]],
    ["motel\ndiner\nRoute 66.", ["motel", "diner", "Route 66."]],
    ["E. coli\nC. elegans\nyeast", ["E. coli", "C. elegans", "yeast"]],
  ])("%j", ([text, words]) => {
    expect(wordsOf(text)).toEqual(words);
  });

  test("a number that may be either is told of", () => {
    const feasts = readWordList("Ostern\n1. Mai\nPfingsten\n3. Oktober\nAdvent");
    expect(feasts.words).toEqual(["Ostern", "1. Mai", "Pfingsten", "3. Oktober", "Advent"]);
    expect(feasts.notes).toMatchObject([{ line: 2, fact: expect.stringContaining('"1. Mai"') }]);
    expect(readWordList("1. Mai\n3. Oktober\n24. Dezember").notes).toHaveLength(1);
    expect(readWordList("1. cat\n2. dog\n3. hen").notes).toEqual([]);
  });

  test("a line without one heads those that have one", () => {
    const ocean = readWordList("Ocean\n1. whale\n2. shark\n3. crab");
    expect(ocean).toMatchObject({ title: "Ocean", words: ["whale", "shark", "crab"] });
    const food = readWordList("Fruits\n- apple\n- pear\n\nVegetables\n- leek\n- onion");
    expect(food.words).toEqual(["apple", "pear", "leek", "onion"]);
    expect(food.notes.map(({ dropped }) => dropped)).toEqual(["Fruits", "Vegetables"]);
    const { puzzle } = readPuzzle(`${GRID}1. owl\nhen\n3. jay\n4. crow`);
    expect(puzzle.words).toEqual([...BIRDS, "crow"]);
  });
});

describe("entries that only look like a table or its heading", () => {
  test.for([
    "polar bear, arctic fox, seal\nwalrus, snowy owl, orca\npuffin, sea otter, narwhal",
    "Santa Claus, candy cane, elf\nreindeer, North Pole, sleigh\nstocking, mince pie, snow\ntinsel, holly",
    "answer, appear, arrive\nbelieve, bicycle, breath",
    "accident\nactual\naddress\n\nanswer\nappear\narrive",
  ])("%j", (text) => {
    expect(wordsOf(text)).toEqual(text.split(/, |\n+/));
  });
});

test("a dash parts a clue if it is long or has a space, and a hyphen is asked about", () => {
  expect(wordsOf("lion—king of beasts\ntiger—has stripes")).toEqual(["lion", "tiger"]);
  expect(wordsOf("habitat- where it lives\nprey- what it eats")).toEqual(["habitat", "prey"]);
  const pairs = "owl-uil\nhen-kip\njay-gaai";
  expect(readWordList(pairs)).toMatchObject({ words: pairs.split("\n"), notes: [{ line: 1 }] });
  expect(readPuzzle(GRID + pairs).puzzle.words).toEqual(BIRDS);
});

describe("what stands around a list is told from the list", () => {
  const BANK = "eraser puzzle word letter desk number";

  test.for([
    ["Birds\nCircle all the words you can find.\n\nWord List\nowl\nhen\njay", "owl hen jay"],
    ["Find the words below.\n\nAnswer\nNumber\nPencil", "Answer Number Pencil"],
    ["Word List\npaper\n\nanswer\n\npencil", "paper answer pencil"],
    ["- answer\n- paper\n- pencil", "answer paper pencil"],
    [`Spelling Week 3\n${BANK}`, BANK],
    ["owl, hen, jay\n\nGood luck!", "owl hen jay"],
    ["owl\nhen\njay\n\nCreated by Mrs Smith", "owl hen jay"],
    ["Easy: word, desk, pen\nHard: ruler, chalk, ink\n\nTotal: 6", "word desk pen ruler chalk ink"],
    [
      "lesson, letter\nanswer, total\nclue, chalk\nterm",
      "lesson letter answer total clue chalk term",
    ],
  ])("%j", ([text, words]) => {
    expect(wordsOf(text)).toEqual(words.split(" "));
  });

  test.for([
    [
      "an instruction over the grid",
      `Circle all the words you can find.\n\n${GRID}Words:\nowl\nhen\njay`,
    ],
    ["tick boxes", `[ ] owl\n[ ] hen\n[ ] jay\n\n${GRID}`],
    ["a footer under one line", `${GRID}owl, hen, jay\n\nFor Mrs Smith and her class`],
    [
      "an indented list that touches the grid",
      `${GRID.trimEnd().replaceAll("\n", "\n\n")}\n  owl\n  hen\n  jay`,
    ],
    [
      "an indented grid that touches its list",
      `Birds we know\n\n${GRID.trimEnd().replaceAll(" ", "").replace(/^/gm, "   ")}\nWORDS TO FIND\n\nowl\nhen\njay`,
    ],
  ])("%s", ([, text]) => {
    const { grid, words } = readPuzzle(text).puzzle;
    expect([grid.rows, grid.cols, words]).toEqual([6, 6, BIRDS]);
  });

  test("a header stays one when the grid has the word clue", () => {
    const words = "word,clue\nclue,a hint\nspy,an agent";
    expect(readPuzzle("C L U E\nS P Y X", { words }).puzzle.words).toEqual(["clue", "spy"]);
  });

  test("short phrases in every column are no clues", () => {
    const text = "egg roll,pot roast\nbean soup,ice cream\nfried rice,apple pie";
    expect(wordsOf(text)).toEqual(text.split(/[,\n]/));
  });
});

describe("Markdown's emphasis is no part of a word", () => {
  test.for([
    "**owl**\n**sea eagle**\n**jay**",
    "- *owl*\n- *sea eagle*\n- `jay`",
    "1. **owl**: a night bird\n2. **sea eagle:** eats fish\n3. **jay** - has blue wings",
    "**owl**, **sea eagle**, **jay**",
    "| Word | Clue |\n|---|---|\n| **owl** | wise |\n| **sea eagle** | big |\n| **jay** | blue |",
    "**Birds**\nowl\nsea eagle\njay",
  ])("%j", (text) => {
    expect(wordsOf(text)).toEqual(["owl", "sea eagle", "jay"]);
  });

  test("but other stars are", () => {
    const words = ["Friends", "M*A*S*H", "snake_case_name", "*NSYNC"];
    expect(wordsOf(words.join("\n"))).toEqual(words);
  });
});
