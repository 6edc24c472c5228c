// Adds names of every kind to the newest edition, as a later release will, and shows that they work
// there while nothing that was written for edition 1 can tell.
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { describe, expect, test, vi } from "vitest";
import { Program } from "../../src/cartridge/program.ts";
import { Liscript } from "../../src/hosts/embed/index.ts";
import { exportGame } from "../../src/hosts/numworks/export-game.ts";
import { LISCRIPT } from "../../src/hosts/web/workbench/editor/language.ts";
import { Engine } from "../../src/hosts/web/workbench/repl/engine.ts";
import { loadCartridge } from "../../src/index.ts";
import { createCompiler } from "../../src/liscript/running.ts";
import { helpOn, tokensOf } from "../../src/liscript/tooling.ts";
import { HostClass } from "../../src/liscript/values.ts";
import { Room } from "../../src/rooms/room.ts";
import { message, openRoom, ROOMS } from "../chat/support/room.ts";
import { openEveryFixture } from "../released/support/every-fixture.ts";
import { releasedText } from "../released/support/files.ts";
import { BARE, begin, stateOf } from "../support/cartridge.ts";
import { evaluate, newEnvironment, shown } from "./support/machine.ts";

vi.mock("../../src/liscript/library/sections.ts", async (original) => {
  const entry = (usage, definition) => ({
    usage,
    summary: "New.",
    example: usage,
    since: 2,
    ...definition,
  });
  const entries = [
    entry("(moves n)", { lambda: "(n) list-from-to 1 n" }),
    entry("(options x)", { macro: "(x) list x x" }),
    entry("levels", { value: 3 }),
  ];
  return { SECTIONS: [...(await original()).SECTIONS, { title: "Added", entries }] };
});

vi.mock("../../src/cartridge/words/board-words.ts", async (original) => {
  const camera = { usage: "(camera n)", summary: "New.", since: 2, run: ([n]) => n * 100 };
  return { BOARD_WORDS: [...(await original()).BOARD_WORDS, camera] };
});

vi.mock("../../src/cartridge/handlers.ts", async (original) => {
  const handlers = await original();
  const handler = { parameters: ["state"], fewest: 1, since: 2 };
  return { ...handlers, HANDLERS: new Map([...handlers.HANDLERS, ["undo", handler]]) };
});

vi.mock("../../src/liscript/values/keywords.ts", async (original) => ({
  KEYWORD_EDITIONS: new Map([...(await original()).KEYWORD_EDITIONS, ["sound", 2]]),
}));

vi.mock("../../src/liscript/forms/host.ts", async (original) => {
  const { HOST_RULES } = await original();
  return { HOST_RULES: { ...HOST_RULES, sound: HOST_RULES.print } };
});

vi.mock("../../src/liscript/values/prices.ts", async (original) => {
  const { PRICES } = await original();
  return { PRICES: { ...PRICES, 2: { ...PRICES[2], bytesPerStep: 16 } } };
});

const MARK = "(edition 2)\n";
const ADVICE = "it came with edition 2: add (edition 2) as the first line";
const messagesOf = ({ warnings }) => warnings.map(({ message }) => message);

test("every released fixture still opens, and edition 1 has the names that it had", async () => {
  await openEveryFixture();
  const released = releasedText("edition-1-names.txt").match(/(?<=^(?:keyword|library) )\S+/gm);
  expect(new Liscript().names().sort()).toEqual(released.sort());
}, 180_000);

describe("a library name or a keyword", () => {
  test("works in edition 2, and stands for itself in edition 1", () => {
    expect(shown(`${MARK}(list (moves 3) (options 1) levels (map options '(4)))`)).toBe(
      "((1 2 3) (1 1) 3 ((4 4)))",
    );
    expect(evaluate(`${MARK}(sound "beep")`).output).toBe("beep");
    const old = evaluate("(list moves levels (get 'options) (eval 'levels) (typeof sound))");
    expect([old.value, old.warnings]).toEqual(['(moves levels options levels "Symbol")', []]);
    expect(shown("(def sound 4) sound")).toBe("4");
    expect(shown("(typeof (read))", { input: ["sound"] })).toBe("Symbol");
  });

  test.each(["(moves 3)", "(sound 3)", "(car (map moves '(3)))"])(
    "in %s gets the line to add, with the result and the fuel of any other unbound name",
    (source) => {
      const [newer, unknown] = [source, source.replace(/moves|sound/, "xyzzy")].map((text) =>
        evaluate(text),
      );
      expect(messagesOf(newer)).toEqual([expect.stringContaining(`nothing is called; ${ADVICE}`)]);
      expect([newer.value, newer.fuel]).toEqual([unknown.value, unknown.fuel]);
    },
  );

  test("gets that line in an error too", () => {
    expect(evaluate("(+ levels 1)").error.message).toContain(ADVICE);
  });

  test("is in help, completion, highlighting and suggestions only from its edition on", () => {
    const seenIn = (edition) => [
      helpOn("moves", edition) !== undefined,
      new Liscript({ edition }).names().includes("moves"),
      [...tokensOf("sound", edition)][0].kind === "keyword",
      messagesOf(evaluate("(movess 1)", { edition }))[0].includes("did you mean moves?"),
    ];
    expect([seenIn(1), seenIn(2)]).toEqual([Array(4).fill(false), Array(4).fill(true)]);
  });
});

test("a class and a member exist only from their edition on", () => {
  const classes = [
    new HostClass({ name: "New", since: 2 }),
    new HostClass({
      name: "Old",
      statics: { "a/0": () => 1 },
      revised: { 2: { statics: { "b/0": () => 2 } } },
    }),
  ];
  const errorOf = (source) => evaluate(source, { classes }).error.message;
  const uses = '(list (class "New") (java (class "Old") "a") (java (class "Old") "b"))';
  expect(shown(MARK + uses, { classes })).toBe("(<class New> 1 2)");
  expect(errorOf('(class "New")')).toContain(ADVICE);
  expect(errorOf('(java (class "Old") "b")')).toContain(ADVICE);
  expect(errorOf('(java (class "Old") "c")')).toMatch(/it has a\/0$/);
});

test("a price changes only for its edition", () => {
  const source = `(++ "${"x".repeat(8000)}" "y")`;
  expect([evaluate(source).fuel, evaluate(MARK + source).fuel]).toEqual([126, 2008]);
});

describe.each([
  ["interpreted", undefined],
  ["compiled", createCompiler({ threshold: 2 })],
])("sources of two editions in one environment, %s,", (_tier, compiler) => {
  const OFTEN = "(defn often (f) (def i 0) (while (< i 50) (f) (set! i (+ i 1))) (f))";
  function session() {
    const environment = newEnvironment({ compiler });
    evaluate(OFTEN, { environment });
    return { environment, run: (source) => shown(source, { environment }) };
  }

  test("each see their own builtins, until either defines the name", () => {
    const { environment, run } = session();
    run("(defn old () begin levels)");
    run(`${MARK}(defn new () begin levels)`);
    const both = () => run(`${MARK}(list (often old) (often new))`);
    expect(both()).toBe("(levels 3)");
    run(`${MARK}(set! levels 4)`);
    expect(both()).toBe("(4 4)");
    environment.within(undefined, () => environment.globals.undefine("levels"));
    expect(both()).toBe("(levels 3)");
    run("(def levels 5)");
    expect(both()).toBe("(5 5)");
  });

  test("share a variable that one has changed often before the other came", () => {
    const { run } = session();
    run("(def levels 0) (defn bump () (set! levels (+ levels 1))) (often bump)");
    expect(run(`${MARK}(often bump) levels`)).toBe("102");
    expect(run(`${MARK}(often (lambda () (set! levels (- levels 2)))) levels`)).toBe("0");
    expect(run("levels")).toBe("0");
  });

  test("keep their editions when they are stored", () => {
    const { environment, run } = session();
    run("(defn old () (read) levels)");
    const source = `${MARK}(def kept moves) (list (old) levels (kept 1))`;
    expect(shown(source, { environment, compiler, input: ["1"], roundTrip: true })).toBe(
      "(levels 3 (1))",
    );
  });
});

describe("a cartridge", () => {
  const programOf = (text) => new Program({ name: "test", text });

  test("has a word only from its edition on", () => {
    const source = `${BARE}(defn init () (list (camera 2)))`;
    expect(stateOf(begin(MARK + source))).toBe("(200)");
    const old = begin(source);
    expect(stateOf(old)).toBe("(2)");
    expect(old.game.warnings()).toEqual([expect.stringContaining(ADVICE)]);
  });

  test("has a handler and a declaration only from their edition on", () => {
    const source = `${BARE}(def levels 7) (defn undo (state) (- state 1))`;
    const program = programOf(MARK + source);
    const call = { name: "undo", players: 1, said: [], drawingsMade: 0 };
    expect([program.ask(call, [5], (value) => value), program.handler("levels")]).toEqual([4, 7]);
    expect(["undo", "levels"].map((name) => programOf(source).handler(name))).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("of edition 1 may give a later handler's name to any function of its own", () => {
    const source = `${BARE}(defn undo (a b c) 0) (def used (undo 1 2 3))`;
    expect(loadCartridge(source).warnings()).toEqual([]);
    expect(() => loadCartridge(MARK + source)).toThrow("undo is given (state)");
  });

  test("of edition 1 is told why nothing calls its later event", () => {
    const warnings = loadCartridge(`${BARE}(defn on-click (state) 0)`).warnings();
    expect(warnings).toEqual([expect.stringContaining(`nothing calls on-click; ${ADVICE}`)]);
  });

  test("is exported to the calculator with its edition's names", () => {
    const exported = (mark, init) =>
      exportGame({ name: "test", text: `${mark} ${BARE}(defn init () begin ${init})` });
    expect(exported("(edition 2)", "levels")).toEqual(exported("(edition 2)", "3"));
    expect(exported("", "levels")).toEqual(exported("", "'levels"));
  });
});

describe("a room", () => {
  const OPERATOR = { isOperator: true };

  test("that is new has the newest edition, even if it was stored before any code was sent", () => {
    const chat = openRoom({ reloads: true });
    expect(chat.say("ann", "!edition")).toBe(
      "This room uses edition 2 of Liscript. That is the newest.",
    );
    expect(chat.say("ann", ",(moves 2)")).toBe("(1 2)");
  });

  test("that was released without an environment has edition 1", () => {
    const state =
      '{"format":"playfold-room","version":1,"parked":[],"running":[],"drafts":[],"rests":[]}';
    const setup = { ...ROOMS, commandPrefix: "/", page: { characters: 999, lines: 9 } };
    const room = new Room(setup, { state, listens: false });
    room.receive(message("ann", ""), { command: "edition", argument: "" });
    expect(room.takeReplies()[0].text).toBe(
      "This room uses edition 1 of Liscript. An operator can move this room on with /edition 2",
    );
  });

  test("keeps its edition until an operator moves it on, and its old code after that", () => {
    const chat = openRoom({ reloads: true });
    chat.say("ann", "!edition 1", OPERATOR);
    chat.say("ann", "!reset", OPERATOR);
    const command = "it came with edition 2: an operator can move this room on with !edition 2";
    expect(chat.say("ann", ",(moves 2)")).toContain(command);
    expect(chat.say("ann", "!help moves")).toContain(command);
    chat.say("ann", ",(defn old () (moves 2))");
    chat.say("bob", ",(list (read) levels)");

    expect(chat.say("bob", "!edition 2")).toBe("Only an operator can do that.");
    expect(chat.say("ann", "!edition 99", OPERATOR)).toContain("needs a newer Playfold");
    expect(chat.say("ann", "!edition next", OPERATOR)).toBe("Write !edition 2");
    expect(chat.say("ann", "!edition 2", OPERATOR)).toContain("edition 2 from now on");
    expect(chat.say("ann", ",(moves 2)")).toBe("(1 2)");
    expect(chat.say("ann", ",(old)")).toMatch(/send it again.*\n2$/);
    expect(chat.say("bob", ",7")).toBe("(7 levels)");
  });

  test("loads a file in the file's own edition", () => {
    const chat = openRoom({ examples: new Map([["old", "(list levels)"]]) });
    expect(chat.say("ann", "!load old")).toBe("(levels)");
  });
});

test("the workbench colours a name as the library's only in a file whose edition has it", () => {
  const styleOfLast = (doc) => {
    const state = EditorState.create({ doc, extensions: LISCRIPT });
    return ensureSyntaxTree(state, doc.length, Infinity).resolveInner(doc.length, -1).name;
  };
  expect(["moves", `; note ;\n${MARK}moves`, `1 ${MARK}moves`].map(styleOfLast)).toEqual([
    "variableName",
    "variableName.standard",
    "variableName",
  ]);
});

test("the workbench runs entries in the newest edition, and a file in its own", () => {
  vi.useFakeTimers();
  const values = [];
  const engine = new Engine({ newSeed: () => 1 }, ({ tabs }) =>
    values.push(...tabs.flatMap(({ pieces }) => pieces.map(({ text }) => text))),
  );
  for (const [text, edition] of [
    ["levels"],
    ["levels", 1],
    ["levels"],
    ["(edition 1)"],
    ["levels"],
  ]) {
    engine.handle({ kind: "evaluate", tab: 1, source: { name: "test", text }, edition });
    engine.handle({ kind: "shown" });
  }
  vi.useRealTimers();
  expect(values).toEqual(["3", "levels", "3", "OK", "levels"]);
});
