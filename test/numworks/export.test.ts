import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesIn, HASH_FILE, sourceHash } from "../../scripts/numworks-sources.js";
import { ACTIONS, BUILTINS, FLAGS, KINDS, OPERATIONS } from "../../src/hosts/numworks/format.ts";
import { BARE } from "../support/cartridge.ts";
import { playfold, scratchFolder } from "../support/cli.ts";
import { example, exported, grownSnake, probeFor } from "./support/games.ts";

describe("the built player", () => {
  test("is as new as its sources; if not, run `npm run build:numworks`", () => {
    expect(readFileSync(HASH_FILE, "utf8").trim()).toBe(sourceHash());
  });

  test.each(["playfold.nwa", "probe.wasm"])("has no path of the builder's in %s", (name) => {
    const bytes = readFileSync(`device/numworks/built/${name}`, "latin1");
    expect(bytes).not.toMatch(/\/(home|tmp|usr|build|Users|node_modules)\//);
  });

  test("holds code from its own sources alone, so it needs no one else's notice", () => {
    // The symbol table names each source file that was linked in.
    const bytes = readFileSync("device/numworks/built/playfold.nwa", "latin1");
    const linked = bytes.match(/(?<=\0)[\w-]+\.[cS](?=\0)/g);
    const own = filesIn(["runtime", "machine", "picture", "player"], ".c").map((path) =>
      basename(path),
    );
    expect(linked).toEqual(own);
  });

  test("numbers things as the exporter does", () => {
    const header = readFileSync("device/numworks/runtime/format.h", "utf8");
    const names = (prefix) =>
      Array.from(header.matchAll(new RegExp(`^  ${prefix}_(?!COUNT)(\\w+)`, "gm")), ([, name]) =>
        name.toLowerCase().replaceAll("_", "-"),
      );
    expect(["KIND", "OP", "BUILTIN", "FLAG", "ACTION"].map(names)).toEqual([
      KINDS,
      OPERATIONS,
      BUILTINS,
      FLAGS,
      ACTIONS,
    ]);
  });

  test("has fixtures with every instruction and built-in", () => {
    const code = [1, 2].flatMap((version) => {
      const data = readFileSync(`test/fixtures/numworks-v${version}.bin`);
      const start = version === 1 ? 40 : 48;
      return Array.from({ length: data.readUInt32LE(28) }, (_, at) =>
        data.readUInt32LE(start + 4 * at),
      );
    });
    const used = code.map((word) => OPERATIONS[word & 255]);
    expect(OPERATIONS.filter((operation) => !used.includes(operation))).toEqual([]);
    const called = code.flatMap((word, at) =>
      used[at] === "builtin" ? BUILTINS[word >>> 16] : [],
    );
    const constants = ["walls", "sprite", "level", "tune"];
    expect(BUILTINS.filter((builtin) => !called.includes(builtin))).toEqual(constants);
  });
});

describe("the subset", () => {
  test.each([
    ["(defn score ()\n (floor 1.5))", "3:9", "1.5 is a Double"],
    ["(defn score () (round pi))", "2:16", "is a Double"],
    ["(defn score () 1073741824)", "2:16", "outside the calculator's integers"],
    ["(def table (vector 1))\n(defn init () (id table))", "3:19", "a Vector is needed"],
    ["(def table (dict nil 2))\n(defn init () (id table))", "3:19", "an integer or a symbol"],
    ["(defn init () (nub '(1)))", "2:16", "nub cannot be exported, because in it"],
    ['(defn init () (say "hi") 0)', "2:16", "say is not available"],
    ["(defn init () (eval 1))", "2:15", "eval is not available"],
    ['(defn init () (string-length "a"))', "2:16", "cannot take them apart"],
    ['(defn init () "é")', "2:15", "not plain ASCII"],
    ["(defn init () (def (++ 'a 1) 2) 0)", "2:20", "not computed"],
    ["(defn init () (set! width 2) 0)", "2:21", "set! needs"],
    ["(defn init () (if true (def a 1)) (set! a 2) 0)", "2:41", "set! needs"],
    ["(defn init () (defmacro m (x) x) 0)", "2:15", "at the top level"],
    ["(defn use (f) (f 1 2)) (defn init () (use +))", "2:43", "keyword + is used as a value"],
    ["(defn init () (defn f () (cadr 1)) (def cadr abs) (f))", "2:26", "defined again"],
    ["(defmacro m (n) (if (= n 0) 0 (m (- n 1)))) (defn init () (m 2))", "2:", "macro uses itself"],
    ["(defn init () (match 1 (list 'a)))", "2:15", "needs a quoted list"],
    ["(defn init () (if false (car) 0))", "2:25", "too few operands"],
    ["(defn init () (let (a) a))", "2:15", "names and values"],
    [`(defn init () (list ${"1 ".repeat(256)}))`, "2:15", "at most 255 arguments"],
    ["(def players 2)", "2:6", "only one player"],
    ["(defn on-text (state) state)", "2:7", "no typed moves"],
    ["(def width 53)", "2:6", "does not fit"],
    ["(def width 16) (defn view () (letters 'red 0 1))", "2:30", "up to 15x15"],
  ])("refuses %s", (code, place, reason) => {
    expect(() => exported(BARE + code)).toThrow(`test:${place}`);
    expect(() => exported(BARE + code)).toThrow(reason);
  });

  test("leaves the top level, and what no handler reaches, the whole language", () => {
    const code = `(def root (round (sqrt (dict-get 'a (dict 'a 81.0))))) (defn unused () (eval 1.5))
      (defn score () (+ root))`;
    const probe = probeFor(exported(BARE + code));
    probe.start(1);
    expect(probe.snapshot().slice(0, 3)).toEqual(["playing", "", "9"]);
  });
});

test("the peak counts live cells, not garbage, and foretells the limit", () => {
  const started = (length) => {
    const churn = "(ntimes 50 (lambda (n) (length (replicate 500 n))) 0)";
    const probe = probeFor(
      exported(`${BARE}(defn init () ${churn} (length (replicate ${length} 0)))`),
    );
    probe.start(1);
    return probe;
  };
  const { used, limit } = started(3000).usage().cells;
  expect(used).toBeGreaterThanOrEqual(3000);
  expect(used).toBeLessThanOrEqual(3016);
  expect(started(limit).snapshot()[0]).toBe("playing");
  expect(started(limit + 1).snapshot()[3]).toBe("out of memory");
});

test("Snake finds the last free cell of a large board, whatever the seed", () => {
  const probe = probeFor(exported(grownSnake(1023)));
  for (let seed = 0; seed < 20; seed++) {
    probe.start(seed);
    expect(probe.snapshot()[0]).toBe("playing");
    // The fruit is a red disc, and the tour ends in the second row's first cell.
    expect(probe.snapshot().at(-1).indexOf("co")).toBe(2 * 32);
  }
});

describe("the commands", () => {
  function inFolder(source) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "game.liscript"), source);
    return { cwd, command: (...args) => playfold(args, { cwd }) };
  }

  test("export writes the player and the game that `new` made", () => {
    const { cwd, command } = inFolder("");
    command("new", "catch.liscript");
    expect(command("export", "catch", "--to", "numworks", "-o", "a/b")).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(readdirSync(join(cwd, "a/b"))).toEqual(["catch.bin", "playfold.nwa"]);
    expect(probeFor(readFileSync(join(cwd, "a/b/catch.bin"))).isLoaded).toBe(true);
  });

  test("export and check refuse alike, and write nothing", () => {
    const { cwd, command } = inFolder(`${BARE}(def speed 0.5)`);
    const refusal = command("export", "game", "--to", "numworks", "-o", "out");
    expect(refusal).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("game.liscript:2:6"),
    });
    expect(command("check", "game", "--for", "numworks")).toEqual(refusal);
    expect(existsSync(join(cwd, "out"))).toBe(false);
  });

  test.each([
    ["(defn init () (+ 1 stpe))", "stpe is not defined"],
    ['(defn view () (inset "Next" 14 14 nil))', "do not fit beside the board (in view)"],
  ])("export writes nothing for a game that cannot start: %s", (code, reason) => {
    const { cwd, command } = inFolder(BARE + code);
    expect(command("export", "game", "--to", "numworks", "-o", "out")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
    expect(existsSync(join(cwd, "out"))).toBe(false);
  });

  test.each([
    ["html", "(defn view (state) sqares nil)", 0],
    ["numworks", "(defn view (state) sqares nil)", 0],
    ["numworks", "(defn view (state) sqares 1)", 1],
  ])("export --to %s gives the first frame's warnings: %s", (target, code, status) => {
    const { command } = inFolder(BARE + code);
    expect(command("export", "game", "--to", target, "-o", "out")).toMatchObject({
      status,
      stderr: expect.stringContaining("game.liscript:2:20: warning: sqares is not defined"),
    });
  });

  test("a page's name needs no --to", () => {
    const { stdout } = inFolder(BARE).command("export", "game", "-o", "Game.HTML");
    expect(stdout).toContain("It plays in a browser");
  });

  test("a wrong call has status 2", () => {
    const { command } = inFolder(BARE);
    expect(command("export", "game", "--to", "numworks")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--output.*\nExamples?:\n +playfold export .* -o /),
    });
    expect(command("export", "game", "-o", "out")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--to html, numworks or gif"),
    });
    expect(command("export", "game", "--to", "toaster", "-o", "out").status).toBe(2);
    const onFile = command("export", "game", "--to", "numworks", "-o", "game.liscript");
    expect(onFile).toMatchObject({ status: 2, stderr: expect.stringContaining("not a folder") });
  });

  test("check reports peak memory", () => {
    const { status, stdout } = inFolder(example("tetris")).command(
      "check",
      "game",
      "--for",
      "numworks",
      "--games",
      "2",
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Peak memory .*: [\d,]+ of 49,152 bytes/);
  });

  test("check fails a game that outgrows the calculator", () => {
    const { command } = inFolder(`${BARE}(defn on-tick (state) (cons (replicate 500 0) state))`);
    const { status, stderr } = command("check", "game", "--for", "numworks", "--max-steps", "20");
    expect(status).toBe(1);
    expect(stderr).toContain("after 13 steps: out of memory (in on-tick, line 2)");
  });
});
