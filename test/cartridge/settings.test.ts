// What a cartridge declares: buttons, levels, options and examples.
import { describe, expect, test } from "vitest";
import { checkCartridge } from "../../src/cartridge/checking/check.ts";
import { describeExamples, playExamples } from "../../src/cartridge/checking/examples.ts";
import { describeFailureIn } from "../../src/cartridge/checking/findings.ts";
import { applyInput, loadCartridge } from "../../src/index.ts";
import { BARE, BARE_2, begin, boardOf, faultOf, stateOf } from "../support/cartridge.ts";
import { click, hold, letGo, play, tap } from "../support/play.ts";

const first = (expression, more = "", setup = {}) =>
  stateOf(begin(`${BARE_2}${more} (defn init () begin ${expression})`, setup));

test.each([
  ["(map direction '(up down left right ok))", "(-1000 1000 -1 1 0)"],
  ["(neighbours (spot 1 1))", "(1 1000 1002 2001)"],
  ["(neighbours (spot 3 0))", "(2 1003)"],
  ["(around 0)", "(1 1000 1001)"],
  ["(drop 3 (take 6 (all-spots)))", "(3 1000 1001)"],
  ['(spots-of "ab" "\n  .a\n  b.a")', "(1 1000 1002)"],
  ['(spots-of " " "a\na a")', "(1 2 1001)"],
])("%s gives %s", (expression, value) => {
  expect(first(expression)).toBe(value);
});

describe("input", () => {
  const LOGGING = `${BARE_2}(defn init () nil)
    (def controls (list 'left (button 3 "Three" "3" "A")))
    (defn on-key (log key) (cons (list 'key key) log))
    (defn on-release (log key) (cons (list 'up key) log))
    (defn on-click (log at player) (cons (list 'click at player) log))`;

  test("a button gives its name as it was written, and takes its keys from a standard one", () => {
    const match = begin(LOGGING);
    expect(match.game.controls.buttons.map(({ keys }) => keys)).toEqual([
      ["left", "h"],
      ["3", "a"],
    ]);
    expect(stateOf(play(match, hold("3"), letGo("3")))).toBe("((up 3) (key 3))");
    expect(applyInput(match, tap("ok")).refused).toContain("no button");
  });

  test("a key that no release will follow is released at once", () => {
    expect(stateOf(play(begin(LOGGING), "left"))).toBe("((up left) (key left))");
  });

  test("a click comes as a spot, and only from the board", () => {
    expect(stateOf(play(begin(LOGGING), click(3, 2), click(4, 0), click(0, 5000)))).toBe(
      "((click 2003 1))",
    );
  });

  test("a move that changes nothing is refused, unless a clock runs or the edition is 1", () => {
    const idle = '(defn init () (list "a" 1.0)) (defn on-key (state) (list (++ "a") 1.0))';
    const isTaken = (source) => !("refused" in applyInput(begin(source), tap("ok")));
    expect(isTaken(BARE_2 + idle)).toBe(false);
    expect(isTaken(BARE + idle)).toBe(true);
    expect(isTaken(`${BARE_2}${idle} (defn on-tick (state) state)`)).toBe(true);
    expect(isTaken(`${BARE_2}(defn on-key (state) (say "Hm.") state)`)).toBe(true);
    expect(isTaken(`${BARE_2}(defn on-key (state) (random 2) state)`)).toBe(true);
  });
});

describe("levels and options", () => {
  const GAME = `(edition 2) (def title "T")
    (def levels (list (level "One" "@.") (level "Two" "\n ..@\n ...")))
    (def options (list (option 'size "Size." '(small 7)) (option 'wrap "Wrap" true) (option 'lives "Lives" 3 1 9)))
    (defn init () (list (spots-of "@") (map setting '(level size wrap lives))))
    (defn view (state) (discs 'red (spots-of ".")))`;

  test("a level gives the board its size, and any handler its spots", () => {
    expect(boardOf(begin(GAME))).toEqual([".o"]);
    expect(boardOf(begin(GAME, { options: { level: 2 } }))).toEqual(["oo.", "ooo"]);
  });

  test("settings come as Liscript's values", () => {
    expect(stateOf(begin(GAME))).toBe("((0) (1 small true 3))");
    const options = { level: "2", size: "7", wrap: "No", lives: 9 };
    expect(stateOf(begin(GAME, { options }))).toBe("((2) (2 7 false 9))");
    expect(() => begin(GAME, { options: { level: 3 } })).toThrow("from 1 to 2");
  });

  test("the board's size may follow from an option and the players", () => {
    const sized = `${GAME} (def players '(1 3)) (defn width () (setting 'lives)) (defn height (players) players)`;
    expect(boardOf(begin(sized, { seats: 2, options: { lives: 4 } }))).toEqual([".o..", "...."]);
    const failing = `${GAME} (defn width () (- (setting 'lives) 1))`;
    expect(begin(failing, { options: { lives: 1 } }).outcome.error).toContain("width must give");
  });

  test("a level's table outlives every edit but one to that level", () => {
    const table = (source, options) => {
      const { game, setup } = begin(source, { options });
      return game.ranking(setup.options).table;
    };
    const edited = GAME.replace(
      '(level "One" "@.")',
      '(level "New" "@") (level "One" ".@")',
    ).replace("'red", "'blue");
    expect(table(edited, { level: 3 })).toBe(table(GAME, { level: 2 }));
    expect(table(edited, { level: 2 })).not.toBe(table(GAME, { level: 1 }));
    expect(table(GAME, { lives: 4 })).toMatch(/^T: One, lives 4 \(\w{6}\)$/);
  });

  test("only a puzzle has undo, unless the game says otherwise", () => {
    const sources = [
      GAME,
      `${GAME} (def undo false)`,
      `${GAME} (defn on-tick (s) s)`,
      BARE_2,
      `${BARE_2}(def undo true)`,
    ];
    expect(sources.map((source) => loadCartridge(source).canUndo ?? false)).toEqual([
      true,
      false,
      false,
      false,
      true,
    ]);
  });

  test("check tries each level and the other choices, and names those of a failure", () => {
    const cartridge = loadCartridge(
      `${GAME} (defn view (s) (when (and (= (setting 'level) 2) (not (setting 'wrap))) 5))`,
    );
    const { failure } = checkCartridge(cartridge, { seed: 1, games: 20, maxSteps: 1 });
    expect(describeFailureIn(cartridge, failure)).toMatch(
      /^With seed \d+, level 2, size \w+, wrap no, /,
    );
  });

  test.each([
    ['(def walls-here (spots-of "#"))', "not known until a game begins"],
    ["(def n (setting 'lives))", "not known until a game begins"],
    ["(defn init () (setting 'life))", "choose size, wrap, lives or level"],
    ['(def levels (list "#"))', 'levels cannot hold "#"'],
    ["(def levels nil)", "a list of 1 to 1000 items"],
    ['(def legend (list "#"))', "legend must be characters and their sprites"],
    ['(def options (list (option \'level "L" true)))', "comes by itself"],
    ['(def options (list (option \'Size "L" true)))', "in small letters"],
    ['(def options (list (option \'n "N" 0 1 9)))', "from 1 to 9"],
    ['(def options (list (option \'n "N" 5)))', "three numbers"],
    ['(def options (replicate 2 (option \'n "N" true)))', "has n twice"],
    ["(def controls '(up jump))", "controls cannot hold jump"],
    ['(def controls (list (button \'pause "P" "p")))', "uses the name pause"],
    ['(def controls (list (button \'a "A" "escape")))', "is not a key"],
    ['(def controls (list (button \'a "A" "x") (button \'b "B" "x")))', 'the key "x" twice'],
    ["(def undo 1)", "true or false"],
  ])("%s is refused", (code, message) => {
    expect(faultOf(`${GAME} ${code}`)).toContain(message);
  });
});

describe("an example", () => {
  const GAME = `${BARE_2}(def players '(1 2)) (defn on-key (n key player) (if (eq? key 'back) (/ 1 0) (+ n player)))
    (defn on-text (n text) (+ n (string->number text))) (defn on-tick (n) (+ n 10))
    (defn outcome (n) (cond (= n 3) (winner 1 "") (= n 4) (lose "") false))\n`;
  const errorsOf = (examples) =>
    playExamples(loadCartridge(GAME + examples, "test")).map(
      ({ error }) => error?.message.split("\n")[0],
    );

  test("holds if its moves lead to what it expects", () => {
    const examples = `(example "a" "up uu" 'win) (example "b" '("4") 'lose) (example "c" "" 'playing)
      (example "d" "ok p2 ok" 1 'players 2) (example "e" "tick*2 ok" (lambda (n) (= n 21)))`;
    expect(describeExamples(playExamples(loadCartridge(GAME + examples)))).toBe(
      "All 5 examples hold.",
    );
  });

  test.each([
    [
      '(example "a" "up" \'win)',
      '5:11: error: example "a" expects \'win, but the game goes on. The last state is 1',
    ],
    ['(example "a" "up*5" \'lose)', "but the game is won (2 moves had no effect)"],
    ['(example "a" "up*3" 2 \'players 2)', "expects that Player 2 wins, but Player 1 wins"],
    ['(example "a" "up" (lambda (n) (= n 2)))', "fails its test"],
    ['(example "a" "up" (lambda (n) n))', "must give true or false"],
    ['(example "a" "up jump" \'win)', '5:18: error: "jump" is not a move'],
    ['(example "a" "back" \'playing)', "division by zero"],
    ['(example "a" "" \'win \'level 2)', 'cannot begin: Test has no option "level"'],
  ])("%s fails", (example, message) => {
    expect(errorsOf(example)[0]).toContain(message);
  });
});
