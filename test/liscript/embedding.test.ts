import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  formatError,
  formatWarning,
  Liscript,
  LiscriptSymbol,
  Opaque,
  StoredFormError,
} from "../../src/hosts/embed/index.ts";
import { ROOT } from "../support/cli.ts";

test("evaluations share definitions, and give values as JavaScript", async () => {
  const liscript = new Liscript();
  await liscript.evaluate("(def n 2)");
  const result = await liscript.evaluate(
    `(print "hi") (list n 2.0 (pow n 64) "s" 'x true (vector 1) (dict "k" nil) abs)`,
  );
  expect(result).toMatchObject({ status: "done", output: "hi", warnings: [] });
  expect(result.value).toEqual([
    2,
    2,
    2n ** 64n,
    "s",
    new LiscriptSymbol("x"),
    true,
    [1],
    new Map([["k", []]]),
    expect.any(Opaque),
  ]);
});

test("host functions get and give copies", async () => {
  const seen = [];
  const functions = {
    note: (...args) => void seen.push(args),
    fetch: () => [1.5, 2n, "s", new LiscriptSymbol("x"), new Map([[1, [true]]])],
  };
  const result = await new Liscript({ functions }).evaluate(
    "(map note '(1 (a))) (list (note) (fetch) (func? note))",
  );
  expect(result.text).toBe('("OK" (1.5 2 "s" x (dict 1 (true))) true)');
  expect(seen).toEqual([[1], [[new LiscriptSymbol("a")]], []]);
});

const circle = [];
circle.push(circle);

test.each([
  [() => process, "may give only"],
  [() => () => 1, "may give only"],
  [async () => 1, "not a promise"],
  [() => circle, "nests at most"],
  [() => JSON.parse("{"), "f failed: "],
])("a host function that misbehaves is a Liscript error (%#)", async (f, message) => {
  expect((await new Liscript({ functions: { f } }).evaluate("(f)")).error.message).toContain(
    message,
  );
});

test("shared structure is not copied without end", async () => {
  const liscript = new Liscript({ functions: { f: () => 1 } });
  const result = await liscript.evaluate(
    "(def tree (ntimes 99 (lambda (x) cons x x nil) 0)) tree",
    { display: false },
  );
  expect(() => result.value).toThrow(RangeError);
  expect((await liscript.evaluate("(f tree)")).error.message).toContain("at most");
});

test("read stops the evaluation until it is resumed, once", async () => {
  const first = await new Liscript().evaluate('(+ (read "a? ") (read "b? "))');
  expect(first).toMatchObject({ status: "reading", output: "a? " });
  const second = await first.resume("1");
  await expect(first.resume("1")).rejects.toThrow("already been resumed");
  expect(await second.resume("2")).toMatchObject({ status: "done", value: 3, output: "" });
});

test.each(["(while true 0)", "(thread-sleep 600000)", "(read)"])(
  "%s is interrupted by a signal or by a call",
  async (source) => {
    const liscript = new Liscript();
    const onRead = () => new Promise(() => {});
    const signalled = liscript.evaluate(source, { signal: AbortSignal.timeout(20), onRead });
    const other = liscript.evaluate(`(def kept 1) ${source}`, { onRead });
    expect((await signalled).error.kind).toBe("interrupted");
    liscript.interrupt();
    expect((await other).error.kind).toBe("interrupted");
    expect((await liscript.evaluate("kept")).value).toBe(1);
  },
);

test("output that is streamed takes no memory", async () => {
  let length = 0;
  const onOutput = (text) => {
    length += text.length;
  };
  const source = "(def line (++ (replicate 250 'abc))) (ntimes 5000 (lambda (x) print line) 0)";
  expect((await new Liscript({ memoryMegabytes: 1 }).evaluate(source, { onOutput })).status).toBe(
    "done",
  );
  expect(length).toBe(5000 * 1001);
  expect((await new Liscript({ memoryMegabytes: 1 }).evaluate(source)).error.kind).toBe("memory");
});

test("a saved evaluation resumes elsewhere, with that host's functions", async () => {
  const liscript = new Liscript({ functions: { where: () => "here" } });
  const reading = await liscript.evaluate("(def f where) (list (f) (read) (f))");
  const saved = liscript.save([reading]);
  const { readings } = Liscript.restore(saved, { functions: { where: () => "there" } });
  expect((await readings[0].resume("1")).value).toEqual(["here", 1, "there"]);
  expect(() => Liscript.restore(saved)).toThrow("needs the host function where");
  expect(() => Liscript.restore(saved.slice(0, -9))).toThrow(StoredFormError);
});

test.each([
  { fuel: -1 },
  { memoryMegabytes: 0 },
  { seed: 0.5 },
  { functions: { "a b": () => 1 } },
  { functions: { cons: () => 1 } },
])("the options %j are refused", (options) => {
  expect(() => new Liscript(options)).toThrow(RangeError);
});

test("an interruption does not wait for output that nobody takes", async () => {
  const liscript = new Liscript();
  const onOutput = () => new Promise(() => setTimeout(() => liscript.interrupt()));
  const { error } = await liscript.evaluate("(while true (print 1))", { onOutput });
  expect(error.kind).toBe("interrupted");
});

test("the last output of an evaluation is waited for", async () => {
  const taken = [];
  const onOutput = (text) => new Promise((done) => setTimeout(() => done(taken.push(text))));
  await new Liscript().evaluate("(print 1) (prnit 0) (print 2)", { onOutput });
  expect(taken).toEqual(["1", "2"]);
});

test("warnings come as they arise, while output is held", async () => {
  const warned = [];
  const result = await new Liscript().evaluate("(print 1) (prnit 2) (print (read))", {
    onWarning: ({ position }) => warned.push(position.column),
    onRead: () => warned.join(),
  });
  expect(result).toMatchObject({ output: "111", warnings: [] });
  expect(warned).toEqual([11]);
});

test("what is not a string is refused, and the evaluation goes on waiting", async () => {
  const liscript = new Liscript();
  await expect(liscript.evaluate(Buffer.from("1"))).rejects.toThrow("source must be a string");
  await expect(liscript.evaluate("(read)", { onRead: () => 1 })).rejects.toThrow("onRead gives");
  const waiting = await liscript.evaluate("(* 2 (read))");
  await expect(waiting.resume(21)).rejects.toThrow("input must be a string");
  expect((await waiting.resume("21")).value).toBe(42);
  expect(() => new LiscriptSymbol([])).toThrow("name must be a string");
  expect(() => new Liscript({ functions: { pi: 3.14 } })).toThrow(
    "functions.pi must be a function",
  );
});

test("null from onRead, as a browser's prompt gives it, ends the input", async () => {
  const { error } = await new Liscript().evaluate("(read)", { onRead: () => null });
  expect(error.message).toBe("read has no input left");
});

test("a host function's rejected promise is not left unhandled", async () => {
  const unhandled = [];
  const note = (reason) => unhandled.push(reason);
  process.on("unhandledRejection", note);
  await new Liscript({ functions: { f: () => Promise.reject("late") } }).evaluate("(f)");
  await new Promise(setImmediate);
  process.off("unhandledRejection", note);
  expect(unhandled).toEqual([]);
});

test("a signal applies again on resume, unless a new one replaces it", async () => {
  const liscript = new Liscript();
  const deadline = new AbortController();
  const wait = () => liscript.evaluate("(read)", { signal: deadline.signal });
  const [kept, renewed] = [await wait(), await wait()];
  deadline.abort();
  expect((await kept.resume("1")).error.kind).toBe("interrupted");
  expect((await renewed.resume("1", { signal: new AbortController().signal })).value).toBe(1);
});

test("a host function that interrupts ends the evaluation there", async () => {
  const liscript = new Liscript({ functions: { quit: () => liscript.interrupt() } });
  expect(await liscript.evaluate("(print 1) (quit) (print 2) 3")).toMatchObject({
    output: "1",
    error: { kind: "interrupted" },
  });
});

test("the formatters can be given to map", async () => {
  const { warnings, error } = await new Liscript().evaluate("(prnit (/ 1 0))");
  expect(warnings.map(formatWarning)).toEqual([expect.stringMatching(/^input:1:1: warning: /)]);
  expect([error].map(formatError)).toEqual([expect.stringMatching(/^input:1:8: error: /)]);
});

test("the manual names all that is exported", () => {
  const textOf = (path) => readFileSync(join(ROOT, path), "utf8");
  const exported = textOf("src/hosts/embed/index.ts")
    .match(/(?<=\{)[^}]+/g)
    .flatMap((list) => list.match(/\b(?!type\b)\w+/g));
  const documented = textOf("docs/authors/liscript-embedding.md").match(/(?<=`)\w+/g);
  expect(exported).toContain("Liscript");
  expect(exported.filter((name) => !documented.includes(name))).toEqual([]);
});

test("a slice that grew for quick code ends as soon as ever among a host's functions", async () => {
  const deadline = new AbortController();
  let calls = 0;
  const work = () => {
    if (++calls === 1) setTimeout(() => deadline.abort());
    return 0;
  };
  // Only that function takes any time.
  const clock = vi.spyOn(Date, "now").mockImplementation(() => calls);
  const source = "(ntimes 2000000 (lambda (n) n) 0) (while true (work))";
  const liscript = new Liscript({ functions: { work } });
  const { error } = await liscript.evaluate(source, { signal: deadline.signal });
  clock.mockRestore();
  expect(error.kind).toBe("interrupted");
  expect(calls).toBeLessThan(110_000);
});
