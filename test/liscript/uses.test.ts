import { describe, expect, test } from "vitest";
import { formatError, Liscript, packFiles } from "../../src/hosts/embed/index.ts";
import { unpackFiles } from "../../src/liscript/tooling.ts";

const pack = (main, files = {}) =>
  packFiles(`(edition 2)\n${main}`, (path) => files[path], "game/main.liscript");

const evaluate = (text) => new Liscript().evaluate(text, { file: "game/main.liscript" });

describe("a used file", () => {
  test("is evaluated once, where it is first used, with its macros", async () => {
    const result = await evaluate(
      pack('(print 1) (use "lib/a.liscript") (use "b.liscript") (print 4) (twice (print 5))', {
        "lib/a.liscript": '(edition 2) (use "../b.liscript") (print 3)',
        "b.liscript": "(print 2) (defmacro twice (x) (begin x x))",
      }),
    );
    expect(result).toMatchObject({ status: "done", output: "123455", warnings: [] });
  });

  test.each([
    ["empty", ""],
    ["one function", "(lambda (x) (error x))"],
    ["ends in an open comment", "(def a 1) ; the end"],
    ["has Windows line ends", "(def a 1)\r\n(def b 2)\r\n"],
  ])("may be %s", async (_, text) => {
    const files = { "a.liscript": text, "b.liscript": "(def n 7)" };
    const result = await evaluate(pack('(use "a.liscript") (use "b.liscript") n ; open', files));
    expect(result).toMatchObject({ status: "done", value: 7 });
  });

  test.each([
    ["(defn f (x)\n  (error x))", "game/lib/a.liscript:2:3: error: 1"],
    ["\r\n\r\n (def a", "game/lib/a.liscript:3:2: error: this ( is never closed"],
    ['(def a "b', 'game/lib/a.liscript:1:8: error: this string has no closing "'],
  ])("has its errors at its own line and column: %j", async (text, start) => {
    const { error } = await evaluate(
      pack('(use "lib/a.liscript")\n(f 1)', { "lib/a.liscript": text }),
    );
    expect(formatError(error)).toContain(start);
  });

  test("comes out of the pack as it went in, and a pack is not packed again", () => {
    const files = { "a.liscript": "(def a 1)\n", "x/b.liscript": "\n(def b 2)" };
    const main = '(use "a.liscript") (use "./x/b.liscript")';
    const packed = pack(main, files);
    expect(Object.fromEntries(unpackFiles(packed))).toEqual({
      "": `(edition 2)\n${main}`,
      ...files,
    });
    expect(packFiles(packed, () => undefined)).toBe(packed);
  });
});

test.each([
  ["none.liscript", "there is no such file"],
  ["a.txt", "its name must end in .liscript"],
  ["/a.liscript", "name it from this file's folder"],
  ["C:\\a.liscript", "name it from this file's folder"],
  ["x/../../a.liscript", "it is outside the main file's folder"],
  ["old.liscript", "it is in edition 1, and this file is in edition 2"],
  ["main.liscript", "files cannot use each other in a circle: main.liscript uses main.liscript"],
])("a use of %s is refused at its line", (name, reason) => {
  const files = { "a.liscript": "", "a.txt": "", "old.liscript": "(edition 1)" };
  expect(() => pack(`(def a 1)\n  (use "${name}")`, files)).toThrow(
    `game/main.liscript:3:3: error: cannot use ${name}: ${reason}`,
  );
});

test("a circle is reported in the file that closes it", () => {
  const files = { "a.liscript": '(use "b.liscript")', "b.liscript": '\n(use "a.liscript")' };
  expect(() => pack('(use "a.liscript")', files)).toThrow(
    /^game\/b.liscript:2:1: .* a.liscript uses b.liscript uses a.liscript/,
  );
});

test("an endless chain of files ends at the limit", () => {
  const next = (path) => `(use "${Number.parseInt(path, 10) + 1}.liscript")`;
  expect(() => packFiles('(edition 2) (use "1.liscript")', next)).toThrow(
    "cannot use 65.liscript: a program can use at most 64 files",
  );
});

test("without its files, or below the top level, a use is an error that says so", async () => {
  const unpacked = await evaluate('(edition 2)\n(use "a.liscript")');
  expect(unpacked.error).toMatchObject({ position: { line: 2, column: 1 } });
  expect(unpacked.error.message).toContain("only one text was given here");
  const inner = await evaluate(pack('(begin (use "a.liscript"))'));
  expect(inner.error.message).toContain("use stands only at the top level");
});

test("use is an ordinary name in edition 1, in a quotation, and where a program defines it", async () => {
  const old = '(use "a.liscript")';
  expect(packFiles(old, () => "(error 1)")).toBe(old);
  expect(await evaluate(old)).toMatchObject({ status: "done", value: "a.liscript" });
  expect((await evaluate(pack('\'(use "a.liscript")'))).text).toBe('(use "a.liscript")');
  expect((await evaluate(pack('(defn use (x) (++ x "!")) (use "key")'))).value).toBe("key!");
});
