import { execFileSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { addSheetFlags, checkNoSheetFlags, renderSheets } from "../../src/cli/words/sheet-flags.ts";
import { UserError } from "../../src/common/user-error.ts";
import { openFaces } from "../../src/hosts/print/fonts.ts";
import { runsOf } from "../../src/hosts/print/runs.ts";
import { createGrid } from "../../src/words/grid.ts";
import { scratchFolder } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { ANIMALS, FONT_FOLDER, FONTS, sample } from "./samples.ts";

function commandWith(...flags) {
  const command = new Command();
  addSheetFlags(command);
  return command.parse(flags, { from: "user" });
}

const pdf = (puzzles, ...flags) => renderSheets("pdf", puzzles, "with", commandWith(...flags));

async function refusal(rendering) {
  const error = await rendering.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return error.message;
}

const poppler = (program, input, ...args) =>
  execFileSync(program, ["-", ...args], { input, encoding: "utf8" });

describe.skipIf(lacksProgram("pdftotext"))("as another program reads it", () => {
  test("the title, the words and the message are text", async () => {
    const words = [...ANIMALS, "Ёжик", "Αλεπού", "שועל", "ثعلب"];
    const puzzle = sample({ title: "Forêt & żubr", words, message: "Well done" });
    const text = poppler("pdftotext", await pdf([puzzle]), "-");
    for (const each of ["Forêt & żubr", "Well done", ...words]) expect(text).toContain(each);
  });

  test("the paper is A4 or Letter", async () => {
    expect(poppler("pdfinfo", await pdf([sample()]))).toMatch(/Pages: +2\n.*\(A4\)/s);
    expect(poppler("pdfinfo", await pdf([sample()], "--paper", "letter"))).toContain("(letter)");
  });

  test("fonts are embedded as subsets, and the user's takes the place of ours", async () => {
    const fontsIn = (bytes) => poppler("pdffonts", bytes).match(/(?<=\+)\S+(?=.* yes yes yes )/g);
    expect(fontsIn(await pdf([sample()]))).toEqual(["DejaVuSans", "DejaVuSans-Bold"]);
    const serif = join(FONT_FOLDER, "DejaVuSerif.ttf");
    expect(fontsIn(await pdf([sample()], "--font", serif))).toEqual(["DejaVuSerif"]);
    const hebrew = await pdf([sample({ words: ["שועל"] })], "--font", serif);
    expect(fontsIn(hebrew)).toEqual(["DejaVuSerif", "DejaVuSans"]);
  });
});

test("the same puzzles give the same bytes, whenever they are printed", async () => {
  const first = Buffer.from(await pdf([sample()]));
  expect(first.equals(await pdf([sample()]))).toBe(true);
  expect(first.toString("latin1")).toContain("D:19700101000000Z");
});

test.each([
  ["סוס ים", true, "ים| |סוס"],
  ["כיתה (3) Zoo!", true, "!|Zoo| |(|3|)| |כיתה"],
  ["صف ١٢", true, "١|٢| |صف"],
  ["Say שלום עולם now", false, "Say |עולם| |שלום| now"],
])("%s is drawn in the right order", (text, rightToLeft, expected) => {
  const runs = runsOf(text, rightToLeft, openFaces(FONTS).regular);
  expect(runs.map((run) => run.text).join("|")).toBe(expected);
});

test.each([
  [{ title: "My 猫" }, "the title"],
  [{ words: ["a 猫"] }, 'the word "a 猫"'],
  [{ message: { text: "猫", cells: [] } }, "the hidden message"],
  [{ grid: createGrid(["ab", "猫c"]) }, "row 2, column 1 of the grid"],
])("a character with no glyph is named, with its place: %#", async (change, place) => {
  expect(await refusal(pdf([sample(), { ...sample(), ...change }]))).toBe(
    `the built-in font has no glyph for "猫" (U+732B) in ${place} of puzzle 2; ` +
      "name a font that has it with --font FILE",
  );
});

test.each([
  ["text", Buffer.from("not a font"), /damaged or is not a font/],
  ["empty", Buffer.alloc(0), /damaged or is not a font/],
  ["cut short", FONTS.regular.bytes.subarray(0, 100_000), /damaged or is not a font/],
  ["a collection", Buffer.from("ttcf\0\x01\0\0\0\0\0\0", "latin1"), /collection of fonts/],
])("a font file that is %s is refused", async (_kind, bytes, message) => {
  const path = join(scratchFolder(), "font.ttf");
  writeFileSync(path, bytes);
  expect(await refusal(pdf([sample()], "--font", path))).toMatch(message);
});

test("a font that is absent, a folder or huge is refused", async () => {
  const folder = scratchFolder();
  const path = join(folder, "font.ttf");
  expect(await refusal(pdf([sample()], "--font", path))).toMatch(/no such file/);
  expect(await refusal(pdf([sample()], "--font", folder))).toMatch(/not a file/);
  writeFileSync(path, "");
  truncateSync(path, 65 * 2 ** 20);
  expect(await refusal(pdf([sample()], "--font", path))).toMatch(/limit of 64 MB/);
});

test("a flag that would do nothing is refused", () => {
  expect(() => checkNoSheetFlags(commandWith("--font", "a.ttf"), "svg")).toThrow(
    "--font has no effect on svg; it is for pdf",
  );
  for (const flags of [["--paper", "a4"], ["--large-print"], ["--no-labels"]]) {
    expect(() => checkNoSheetFlags(commandWith(...flags), "json")).toThrow(flags[0]);
  }
  expect(() => checkNoSheetFlags(commandWith(), "json")).not.toThrow();
});
