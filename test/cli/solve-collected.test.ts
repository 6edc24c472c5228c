// Puzzles written by other people. Their licences keep them outside the project.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playfold } from "../support/cli.ts";
import { LACKS_SHARED, NEEDS_SHARED, sharedPath } from "../support/shared.ts";

/** Fewer would mean that a part of the collection is gone. */
const COUNTS = { puzzles: 20, exercism: 24 };

const readJson = (...path) => JSON.parse(readFileSync(sharedPath("wordsearch", ...path), "utf8"));

function expectSolved(name) {
  const cwd = sharedPath("wordsearch/puzzles", name);
  const files = readdirSync(cwd);
  const puzzle = files.find((file) => file.startsWith("puzzle."));
  const words = files.includes("words.txt") ? ["--words", "words.txt"] : [];
  const { status, stdout, stderr } = playfold(["solve", puzzle, ...words, "--json"], { cwd });
  expect(status, `${name}: ${stderr}`).toBe(0);
  const result = JSON.parse(stdout);
  const matches = result.matches.map(({ word, start, end }) => ({ word, start, end }));
  expect.soft({ ...result, matches }, name).toEqual(readJson("puzzles", name, "expected.json"));
}

function expectAnswered({ description, input, expected }) {
  const text = `${input.grid.join("\n")}\n\n${input.wordsToSearchFor.join("\n")}\n`;
  const { stdout, stderr } = playfold(["solve", "-", "--json"], { input: text });
  expect(stderr, description).toBe("");
  const { matches, missing } = JSON.parse(stdout);
  const place = ([row, column]) => ({ row, column });
  const answers = [
    ...matches.map(({ word, start, end }) => [word, { start: place(start), end: place(end) }]),
    ...missing.map((word) => [word, null]),
  ];
  expect.soft(Object.fromEntries(answers), description).toEqual(expected);
}

describe.skipIf(LACKS_SHARED)(`solve ${NEEDS_SHARED}`, () => {
  test("gives the answers to the collected puzzles", () => {
    const entries = readdirSync(sharedPath("wordsearch/puzzles"), { withFileTypes: true });
    const folders = entries.filter((entry) => entry.isDirectory());
    expect(folders.length).toBeGreaterThanOrEqual(COUNTS.puzzles);
    for (const { name } of folders) expectSolved(name);
  });

  test("gives the answers to Exercism's cases", () => {
    const { cases } = readJson("exercism", "canonical-data.json");
    expect(cases.length).toBeGreaterThanOrEqual(COUNTS.exercism);
    for (const each of cases) expectAnswered(each);
  });
});
