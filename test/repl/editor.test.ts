// Drafts are written with | for the cursor. A key is its name; text is typed with typing().
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { afterKey } from "../../src/hosts/terminal/repl/editor.ts";
import { newEditor } from "../../src/hosts/terminal/repl/editor-state.ts";
import { decodeKeys } from "../../src/hosts/terminal/repl/keys.ts";
import { parenthesesOf } from "../../src/hosts/terminal/repl/structure.ts";
import { read } from "../../src/liscript/syntax/reader.ts";
import { afterLine, NOTHING_READ, needsMore } from "../../src/repl/entry.ts";

const VOCABULARY = {
  names: () => ["map", "mapcar", "reverse", "two words", "re\x1b[2J"],
  filesIn: (folder) => ({ "": [".git/", "games/"], "games/": ["a b.liscript"] })[folder] ?? [],
};

const draftOf = (marked) => ({ text: marked.replace("|", ""), cursor: marked.indexOf("|") });
const shown = ({ draft: { text, cursor } }) => `${text.slice(0, cursor)}|${text.slice(cursor)}`;
const typing = (text) => [...text].map((character) => ({ name: "text", text: character }));

function press(marked, keys, history = []) {
  const all = [keys].flat(2).flatMap((key) => key.split?.(" ").map((name) => ({ name })) ?? key);
  const start = { ...newEditor(history), draft: draftOf(marked) };
  return all.reduce((editor, key) => afterKey(editor, key, VOCABULARY), start);
}

test.each([
  ["a👨‍👩‍👧|", "left", "a|👨‍👩‍👧"],
  ["e\u0301|", "backspace", "|"],
  ["|😀b", "ctrl+d", "|b"],
  ["|", "backspace left ctrl+t ctrl+w", "|"],
  ["(list-ref 1| x)", "alt+b alt+b", "(|list-ref 1 x)"],
  ["|(list-ref 1)", "alt+f", "(list-ref| 1)"],
  ["a\nb|c\nd", "ctrl+a", "a\n|bc\nd"],
  ["\n|", "up ctrl+a", "|\n"],
  ["a\nb|c\nd", "ctrl+e", "a\nbc|\nd"],
  ["abcd\na\nabc|", "up up", "abc|d\na\nabc"],
  ["漢字\nabc|", "up", "漢|字\nabc"],
  ["a|b\nc", "ctrl+k ctrl+k", "a|c"],
  ["one two|", "ctrl+w ctrl+w ctrl+y ctrl+y", "one twoone two|"],
  ["ab|", "ctrl+t", "ba|"],
  ["a|bc", "ctrl+t", "ba|c"],
  ["ab|c", "ctrl+u ctrl+_", "ab|c"],
  ["|", [typing("one two"), "ctrl+_"], "one|"],
])("in %j, %j gives %j", (before, keys, after) => {
  expect(shown(press(before, keys))).toBe(after);
});

describe("Enter", () => {
  test.each(["+ 1 2|", "(a\n| b)", "(a))(|", "1 ; note|", "!load (|", "|"])("ends %j", (draft) => {
    expect(press(draft, "enter").ending).toBe("entered");
  });

  test.each([
    ["(defn f (x)|", "(defn f (x)\n  |"],
    ["(if (a)|", "(if (a)\n    |"],
    ["(漢 a|", "(漢 a\n    |"],
    ["(foo|", "(foo\n  |"],
    ["'(a b|", "'(a b\n  |"],
    ["((a)| b", "((a)\n |b"],
    ['(a "b|', '(a "b\n|'],
    ["(a ; ) ;|", "(a ; ) ;\n  |"],
    ["; note|", "; note\n|"],
  ])("continues %j", (before, after) => {
    const editor = press(before, "enter");
    expect([shown(editor), editor.ending]).toEqual([after, undefined]);
  });

  test("with Alt breaks a line of a complete entry", () => {
    expect(shown(press("(+ 1| 2)", "alt+enter"))).toBe("(+ 1\n   |2)");
  });

  test("ends an answer to read, whatever is open", () => {
    const editor = { ...newEditor([]), draft: draftOf(":(|") };
    expect(afterKey(editor, { name: "enter" }).ending).toBe("entered");
  });
});

test("line by line, an entry is unfinished exactly when the reader says so", () => {
  const line = fc.string({ unit: fc.constantFrom(..."()';\" a"), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), (more) => {
      const lines = ["x", ...more];
      let fault = null;
      try {
        read(lines.join("\n"));
      } catch (thrown) {
        fault = thrown;
      }
      fc.pre(fault === null || fault.isUnfinished);
      expect(needsMore(lines.reduce(afterLine, NOTHING_READ))).toBe(fault !== null);
    }),
    { numRuns: 2000 },
  );
});

describe("history", () => {
  const HISTORY = ["(old)", "(two\n lines)", "(new)"];

  test.each([
    ["up up", "(two|\n lines)"],
    ["up up up up", "(old)|"],
    ["up up up down down down", "draft|"],
    ["up backspace up pagedown", "(new|"],
    [["ctrl+r", typing("l")], "(two\n |lines)"],
    [["ctrl+r", typing("l"), "ctrl+r ctrl+e"], "(old)|"],
    [["ctrl+r", typing("old"), "ctrl+g"], "draft|"],
  ])("%j gives %j", (keys, after) => {
    expect(shown(press("draft|", keys, HISTORY))).toBe(after);
  });

  test("a search says when it finds nothing", () => {
    expect(press("|", ["ctrl+r", typing("z")], HISTORY).search.isFound).toBe(false);
  });
});

test.each([
  ["(re| x)", "(reverse| x)", []],
  ["'ma|", "'map|", ["map", "mapcar"]],
  ["tw|", "tw|", []],
  ['"re|', '"re|', []],
  ["!l|", "!load |", []],
  ["!help rev|", "!help reverse|", []],
  ["!load |", "!load games/|", []],
  ["!load games/|", "!load games/a b.liscript|", []],
  ["(while a\n|b", "(while a\n  |b", undefined],
])("Tab turns %j into %j", (before, after, choices) => {
  const editor = press(before, "tab");
  expect([shown(editor), editor.recent.choices]).toEqual([after, choices]);
});

test("parentheses in strings and comments match nothing", () => {
  expect(parenthesesOf(draftOf('(")" ;(;)|)'))).toEqual({ matched: [0, 8], stray: new Set([9]) });
});

test("a paste is one harmless key, wherever its chunks are cut", () => {
  const sent = "A\x1b[200~(a\r\n\tb\x1b[2J\x03)\x1b[201~\x1b\r\x1f\x1b[A";
  for (let cut = 0; cut <= sent.length; cut++) {
    const first = decodeKeys({ rest: "" }, sent.slice(0, cut));
    expect([...first.keys, ...decodeKeys(first.after, sent.slice(cut)).keys]).toEqual([
      { name: "text", text: "A" },
      { name: "paste", text: "(a\n\tb?[2J?)" },
      { name: "alt+enter" },
      { name: "ctrl+_" },
      { name: "up" },
    ]);
  }
});

test("Ctrl+C gets out of a paste that never ends", () => {
  const { after } = decodeKeys({ rest: "" }, "\x1b[200~lost");
  expect(decodeKeys(after, "\x03")).toEqual({ keys: [{ name: "ctrl+c" }], after: { rest: "" } });
});
