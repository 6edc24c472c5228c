// Edition 1 of Liscript: its names, what it makes of other words, and the price of its steps.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Liscript } from "../../src/hosts/embed/index.ts";
import { loadCartridge } from "../../src/index.ts";
import { evaluate, jsonLines } from "../liscript/support/machine.ts";
import { BARE, begin, stateOf } from "../support/cartridge.ts";
import { playfold, ROOT } from "../support/cli.ts";
import { RELEASED, releasedJson, releasedText } from "./support/files.ts";
import { openProgram, PROGRAMS } from "./support/programs.ts";

const NAMES = releasedText("edition-1-names.txt")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const namesOf = (wanted) => NAMES.filter(([kind]) => kind === wanted).map(([, name]) => name);

test.each(PROGRAMS)("the program %s prints the same", async (name) => {
  await openProgram(name);
  const { status, stdout } = playfold(["run", join(RELEASED, `programs/${name}.liscript`)]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: releasedText(`programs/${name}.txt`) });
});

test("a program sees the same keywords and library, and no more", () => {
  const names = [...namesOf("keyword"), ...namesOf("library")];
  expect(new Liscript().names().sort()).toEqual(names.sort());
});

test("every class is there", async () => {
  const classes = namesOf("class");
  const types = classes.map((name) => `(typeof (class "${name}"))`);
  const { value } = await new Liscript().evaluate(`(list ${types.join(" ")})`);
  expect(value).toEqual(classes.map(() => "Class"));
});

test("a cartridge has every word", () => {
  const unbound = `(filter (lambda (word) (eq? (typeof word) "Symbol"))
    (list no-such-word ${namesOf("cartridge-word").join(" ")}))`;
  expect(stateOf(begin(`${BARE} (defn init () ${unbound})`))).toBe("(no-such-word)");
});

test.each(namesOf("handler"))("%s is a handler", (name) => {
  expect(() => loadCartridge(`${BARE} (defn ${name} (a b c d e f) 0)`)).toThrow(`${name} is given`);
});

test.each(namesOf("declaration"))("a cartridge's %s is read", (name) => {
  expect(() => loadCartridge(`${BARE} (def ${name} -1)`)).toThrow(`${name} must be`);
});

test("each conformance case uses the same fuel", () => {
  const file = readFileSync(join(ROOT, "test/fixtures/liscript-conformance.jsonl"), "utf8");
  const used = jsonLines(file).map(({ id, source, input }) => [
    id,
    evaluate(source, { input }).fuel,
  ]);
  expect(Object.fromEntries(used)).toEqual(releasedJson("fuel.json"));
});
