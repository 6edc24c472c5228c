// Both entries may gain exports, and their types optional members. Nothing else may change.
import { expect, test } from "vitest";
import * as library from "../../dist/index.js";
import * as liscript from "../../dist/liscript.js";
import { releasedText } from "./support/files.ts";
import { brokenExports, exportsIn } from "./support/types.ts";

const LIBRARY = releasedText("types/playfold.d.ts");
const ENTRIES = [
  { entry: "playfold", record: LIBRARY, built: library },
  { entry: "playfold/liscript", record: releasedText("types/liscript.d.ts"), built: liscript },
];

function edited(record, edits) {
  return edits.reduce((text, [old, replacement]) => {
    if (!text.includes(old)) throw new Error(`The record lacks ${old}`);
    return text.replace(old, replacement);
  }, record);
}

test.each(ENTRIES)("$entry keeps its values", ({ record, built }) => {
  const values = exportsIn(record).filter(({ isValue }) => isValue);
  expect(values.length).toBeGreaterThan(5);
  expect(values.filter(({ name }) => built[name] === undefined)).toEqual([]);
});

test.each(ENTRIES)("$entry keeps its types", ({ entry, record }) => {
  expect(brokenExports(entry, record).reasons).toBe("");
});

// These edit the record, so that today's types seem to have changed in the opposite way.

test("the check allows new exports, optional members and optional parameters", () => {
  const smaller = edited(LIBRARY, [
    ["export declare function readMask(source: string): Mask;", ""],
    ["readonly takesPointer?: boolean;", ""],
    ["turn?: (state: State) => Seat;", ""],
    ["source: string, name?: string", "source: string"],
  ]);
  expect(brokenExports("playfold", smaller).reasons).toBe("");
});

test("the check notices each kind of break", () => {
  const breaks = {
    lostValue: ["export {};", "export declare const lostValue: 1;\nexport {};"],
    LostType: ["export {};", "export type LostType = 1;\nexport {};"],
    SolveOptions: ["readonly minLength?:", "readonly lostMember?: 1;\nreadonly minLength?:"],
    Solution: ["readonly tooShort: readonly string[];", ""],
    Note: ["readonly line?: number | undefined;", "readonly line?: string;"],
    KeyChoice: ['"with" | "without" | "only"', '"with" | "without"'],
    readMask: ["readMask(source: string)", "readMask(source: string | number)"],
    writeReplay: ["}: Replay): string;", "}: Replay, lostParameter?: 1): string;"],
    startMatch: ["readonly seats?: number;", "readonly seats?: number; readonly lostWish?: 1;"],
    Rng: ["below: (bound: number)", "below: (bound: number | bigint)"],
    CartridgeError: ["constructor(report: Report,", "constructor(report: Report | null,"],
  };
  const { names } = brokenExports("playfold", edited(LIBRARY, Object.values(breaks)));
  expect(names).toEqual(expect.arrayContaining(Object.keys(breaks)));
  expect(names).not.toContain("readReplay");
});
