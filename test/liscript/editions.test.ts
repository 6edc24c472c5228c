// The mark that asks for an edition. What editions hide and show is in growing-editions.test.ts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Liscript } from "../../src/hosts/embed/index.ts";
import { loadCartridge } from "../../src/index.ts";
import { editionOfFile, NEWEST_EDITION } from "../../src/liscript/tooling.ts";
import { releasedReplay } from "../released/support/replays.ts";
import { BARE, exampleSource } from "../support/cartridge.ts";
import { playfold, ROOT } from "../support/cli.ts";
import { evaluate, newEnvironment, shown } from "./support/machine.ts";

const messagesOf = ({ warnings }) => warnings.map(({ message }) => message);

/** Edition 2 gives this sine one ulp from the nearest double, which is what engines give. */
const TELLING = "(sin 0.649)";
const [SINE_1, SINE_2] = [String(Math.sin(0.649)), "0.6043900194769936"];

describe("the mark", () => {
  test.each([
    ["(edition 2) (+ 1 2)", 2, "3"],
    ["(edition 2) + 1 2", 2, "3"],
    ["\ufeff; a game ;\r\n\r\n( edition ; new ; 2 )\r\n'x", 2, "x"],
    ["(edition 2)", 2, "OK"],
    ["(edition 1) 5", 1, "5"],
    ['(edition 2) (def edition "deluxe") edition', 2, "deluxe"],
    ["'(edition 2)", 1, "(edition 2)"],
    ["(list edition 2)", 1, "(edition 2)"],
    ["(defn edition (n) (* n 21)) (edition 2)", 1, "42"],
  ])("%j is in edition %i and gives %s", (source, edition, value) => {
    const result = evaluate(source);
    expect([result.thread.edition, result.value, result.warnings]).toEqual([edition, value, []]);
  });

  test("costs no fuel, and leaves positions as they are in the file", () => {
    const program = "(defn f (n) (if (= n 0) (/ 1 n) (f (- n 1))))\n(f 50)";
    const { error, fuel } = evaluate(`; note ;\n(edition 2) ${program}`);
    expect(error.position).toMatchObject({ line: 2, column: 37 });
    expect(fuel).toBe(evaluate(program).fuel);
  });

  test.each([
    [99, `edition 99 needs a newer Playfold: this one has editions up to ${NEWEST_EDITION}`],
    [7, `edition 7 needs a newer Playfold: this one has editions up to ${NEWEST_EDITION}`],
  ])("of edition %i is an error before anything runs", (number, message) => {
    const { error, output } = evaluate(`\n(edition ${number}) (print "ran")`);
    expect({ output, error }).toMatchObject({
      output: "",
      error: { message, position: { line: 2 } },
    });
    expect(() => loadCartridge(`(edition ${number}) ${BARE}`)).toThrow(message);
  });

  test.each(["(def a 1) (edition 2) 7", "(edition two) 7", "(edition 2 3) 7", '(edition "2") 7'])(
    "in %s is none, and gets advice",
    (source) => {
      const result = evaluate(source);
      expect([result.thread.edition, result.value]).toEqual([1, "7"]);
      expect(messagesOf(result)).toEqual([expect.stringContaining("once, before all other code")]);
    },
  );

  test.each([
    "(edition 1984) 7",
    "(edition 0) 7",
    "(edition -2) 7",
    "(edition 3) (def edition 7) edition",
    "(edition 2) (defn edition (n) (+ n 5)) (edition 2)",
    "(edition 2) (def edition (lambda (n) (+ n 5))) (edition 2)",
    "(edition 9) (defmacro edition (n) (+ n 5)) (edition 2)",
  ])("cannot be meant in %s, which runs as it did before there were editions", (source) => {
    const { thread, value } = evaluate(source);
    expect([thread.edition, value]).toEqual([1, "7"]);
  });

  test("calls a function named edition that an earlier source or the host has defined", async () => {
    const environment = newEnvironment();
    evaluate("(defn edition (n) (* n 21))", { environment });
    expect(shown("(edition 2)", { environment })).toBe("42");
    expect(shown("(edition 99)", { environment })).toBe("2079");
    const liscript = new Liscript({ functions: { edition: (n) => n + 1 } });
    expect((await liscript.evaluate("(edition 2)")).value).toBe(3);
  });
});

describe("hosts", () => {
  const printed = (args, input) => playfold(args, { input }).stdout.trim().split("\n");

  test("the sine that these tests use tells the editions apart", () => {
    expect(SINE_1).not.toBe(SINE_2);
  });

  test("run is in edition 1 unless a source or the flag says otherwise", () => {
    const marked = `(edition 2) (defn f () ${TELLING})`;
    expect(printed(["run", "-e", marked, "-e", `(list (f) ${TELLING})`])).toEqual([
      `(${SINE_2} ${SINE_1})`,
    ]);
    expect(printed(["run", "--edition", "2", "-e", TELLING])).toEqual([SINE_2]);
    expect(playfold(["run", "--edition", "99", "-e", "1"]).status).toBe(2);
  });

  test("piped entries are in edition 1 until one has a mark", () => {
    expect(printed(["repl"], `${TELLING}\n(edition 2)\n${TELLING}\n`)).toEqual([
      SINE_1,
      "OK",
      SINE_2,
    ]);
    expect(printed(["repl", "--edition", "2"], TELLING)).toEqual([SINE_2]);
  });

  test("an embedding chooses for an environment or a source, and a saved one keeps its edition", async () => {
    const sineIn = async (liscript, options) => (await liscript.evaluate(TELLING, options)).text;
    const [first, second] = [new Liscript(), new Liscript({ edition: 2 })];
    expect([await sineIn(first), await sineIn(first, { edition: 2 })]).toEqual([SINE_1, SINE_2]);
    expect(await sineIn(Liscript.restore(first.save(), { edition: 2 }).liscript)).toBe(SINE_1);
    expect(await sineIn(Liscript.restore(second.save()).liscript)).toBe(SINE_2);
    expect(() => new Liscript({ edition: 99 })).toThrow(RangeError);
  });

  test("an environment stored in version 2 opens, with code of both editions", async () => {
    const saved = readFileSync(join(ROOT, "test/fixtures/liscript-environment-v2.json"), "utf8");
    const { liscript, readings } = Liscript.restore(saved);
    expect((await readings[0].resume("0.649")).text).toBe(`(${SINE_1} ${SINE_2} ${SINE_2})`);
    expect((await liscript.evaluate(TELLING)).text).toBe(SINE_2);
  });

  test("an environment stored in version 1 is in edition 1", async () => {
    const saved = readFileSync(join(ROOT, "test/fixtures/liscript-environment-v1.json"), "utf8");
    const { liscript } = Liscript.restore(saved, { edition: 2 });
    expect((await liscript.evaluate(TELLING)).text).toBe(SINE_1);
  });

  test("a frame that waits in older code is restored in that code's edition", () => {
    const environment = newEnvironment();
    evaluate('(defn ask () (java (class "java.lang.Math") "sin" (read)))', { environment });
    expect(shown("(edition 2) (ask)", { environment, input: ["0.649"], roundTrip: true })).toBe(
      SINE_1,
    );
  });
});

describe("cartridges", () => {
  test("every example is in the newest edition", () => {
    const files = readdirSync(join(ROOT, "examples"), { recursive: true });
    const names = files.flatMap((file) => /^(.*)\.liscript$/.exec(file)?.[1] ?? []);
    expect(new Set(names.map((name) => editionOfFile(exampleSource(name))))).toEqual(
      new Set([NEWEST_EDITION]),
    );
  });

  test.each(["nim", "snake", "tetris"])(
    "the example %s keeps the table of scores that it had without a mark",
    (name) => {
      const tableOf = (source) => loadCartridge(source).ranking({}).table;
      const released = releasedReplay(`cartridge-${name}`).material;
      expect(released).not.toContain("(edition");
      expect(tableOf(exampleSource(name))).toBe(tableOf(released));
    },
  );
});
