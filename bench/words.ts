// The solver beside its rivals, the generator on crowded grids, and a thick book beside a thin one.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DoesNotFit, makePuzzle, Rng } from "../src/index.ts";
import { THEMES } from "../src/words/themes.ts";
import { cpuTime, type Figure, median } from "./figure.ts";
import { PLAYFOLD, scratchFolder } from "./scratch.ts";
import { type Run, race, runNode } from "./whole-process.ts";

const DICTIONARY = "/usr/share/dict/american-english-huge";
const ROUNDS = 3;
const LISTS = 50;
/** English letters, each about as often as it is in a hundred of running text. */
const LETTERS = [
  ..."eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddlllluuucccmmwwffggyyppbvkjxqz",
];

function dictionary(): string[] {
  if (!existsSync(DICTIONARY)) throw new Error("This benchmark needs Debian's wamerican-huge");
  return readFileSync(DICTIONARY, "utf8")
    .split("\n")
    .filter((word) => /^[a-z]{3,}$/.test(word));
}

function file(lines: readonly string[]): string {
  const path = join(scratchFolder(), "input.txt");
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

function randomGrid(side: number): string[] {
  const rng = new Rng(1);
  return Array.from({ length: side }, () =>
    Array.from({ length: side }, () => rng.pick(LETTERS)).join(""),
  );
}

const inCyrillic = (text: string): string =>
  text.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 97 + 0x430));

const solver = (grid: string, words: string, flag = "--count"): string[] => [
  PLAYFOLD,
  "solve",
  grid,
  "--words",
  words,
  flag,
];

const timeOf = ({ milliseconds }: Run): string => `${(milliseconds / 1000).toFixed(2)} s`;

function* contest(
  name: string,
  grid: string,
  words: string,
  atLeast: number,
): Generator<Figure, Run> {
  const rivals = { "a Map trie": "map-trie.js", "Aho-Corasick": "aho-corasick.js" };
  const programs = Object.values(rivals).map((script) => [
    join("bench/rivals", script),
    grid,
    words,
  ]);
  const [ours, ...theirs] = race([solver(grid, words), ...programs], ROUNDS) as [Run, ...Run[]];
  for (const [index, rival] of Object.keys(rivals).entries()) {
    const run = theirs[index] as Run;
    if (run.output !== ours.output)
      throw new Error(`${rival} counts ${run.output}, not ${ours.output}`);
    yield {
      name: `${name}: times faster than ${rival}`,
      value: run.milliseconds / ours.milliseconds,
      atLeast: index === 0 ? atLeast : 1,
      detail: `${timeOf(run)} and ${run.megabytes.toFixed(0)} MB / ${timeOf(ours)} and ${ours.megabytes.toFixed(0)} MB`,
    };
  }
  return ours;
}

function againstC(grid: string, words: string): Figure {
  const program = join(scratchFolder(), "c-trie");
  execFileSync("gcc", ["-O2", "-o", program, "bench/rivals/c-trie.c"]);
  // Both are quick, so more rounds are affordable.
  const runs = race([solver(grid, words), { command: [program, grid, words] }], 3 * ROUNDS);
  const [ours, theirs] = runs as [Run, Run];
  if (theirs.output !== ours.output)
    throw new Error(`The C trie counts ${theirs.output}, not ${ours.output}`);
  return {
    name: "Dictionary: times the CPU of a C trie",
    value: ours.milliseconds / theirs.milliseconds,
    atMost: 1.8,
    detail: `${timeOf(ours)} / ${timeOf(theirs)}`,
  };
}

export async function* solverFigures(): AsyncIterable<Figure> {
  const words = dictionary();
  const rows = randomGrid(1000);
  const [grid, list] = [file(rows), file(words)];
  const base = yield* contest("Dictionary", grid, list, 6);
  yield againstC(grid, list);
  yield {
    name: "Dictionary: megabytes",
    value: base.megabytes,
    atMost: 150,
    detail: `${base.output} matches`,
  };
  const shuffled = file(new Rng(1).shuffled(words).map(inCyrillic));
  yield* contest("Cyrillic, unsorted", file(rows.map(inCyrillic)), shuffled, 5);
  const huge = file(randomGrid(5000));
  // The first letter of one is rare, and that of the other is the commonest.
  for (const word of ["xmas", "east"]) yield* contest(`One word, ${word}`, huge, file([word]), 4);

  const [small, large] = race([solver(grid, list), solver(file(randomGrid(3162)), list)], 3) as [
    Run,
    Run,
  ];
  yield {
    name: "Ten times the cells: times the CPU",
    value: large.milliseconds / small.milliseconds,
    atMost: 10,
  };
  yield {
    name: "Ten times the cells: times the memory",
    value: large.megabytes / small.megabytes,
    atMost: 10,
  };
  const listing = runNode(solver(grid, list, "--json"), { keepsOutput: false });
  yield {
    name: "Listing every match as JSON: times the memory",
    value: listing.megabytes / small.megabytes,
    atMost: 2,
  };
}

export async function* generatorFigures(): AsyncIterable<Figure> {
  const words = dictionary().filter((word) => word.length >= 4 && word.length <= 8);
  const times: number[] = [];
  for (let seed = 1; seed <= LISTS; seed++) {
    const list = new Rng(seed).shuffled(words).slice(0, 35);
    try {
      times.push(cpuTime(() => makePuzzle(list, { seed, size: { width: 15, height: 15 } })));
    } catch (error) {
      if (!(error instanceof DoesNotFit)) throw error;
    }
  }
  yield { name: "Lists of 35 words placed in 15x15, of 50", value: times.length, atLeast: LISTS };
  yield {
    name: "The slowest of them, in milliseconds of CPU",
    value: Math.max(...times),
    atMost: 1000,
    detail: `median ${median(times).toFixed(0)}`,
  };
}

export async function* bookFigures(): AsyncIterable<Figure> {
  const words = Object.values(THEMES).flat();
  const maker = (themes: number): string[] => {
    const rows = Array.from({ length: themes }, (_, theme) =>
      new Rng(theme)
        .shuffled(words)
        .slice(0, 18)
        .map((word) => `Theme ${theme + 1},${word}`),
    );
    const flags = ["--paper", "6x9", "--size", "15", "--seed", "1"];
    const output = join(scratchFolder(), "book.pdf");
    return [PLAYFOLD, "make", file(["theme,word", ...rows.flat()]), ...flags, "-o", output];
  };
  const [thin, thick] = race([maker(30), maker(300)], ROUNDS) as [Run, Run];
  yield {
    name: "300 puzzles against 30: times the CPU",
    value: thick.milliseconds / thin.milliseconds,
    atMost: 12,
    detail: `${timeOf(thick)} / ${timeOf(thin)}`,
  };
  yield {
    name: "300 puzzles against 30: times the memory",
    value: thick.megabytes / thin.megabytes,
    atMost: 10,
    detail: `${thick.megabytes.toFixed(0)} MB / ${thin.megabytes.toFixed(0)} MB`,
  };
}
