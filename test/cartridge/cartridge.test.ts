import { describe, expect, test } from "vitest";
import {
  applyInput,
  loadCartridge,
  Rng,
  readReplay,
  recordMatch,
  tickMatch,
  tickRate,
  verifyReplay,
  viewMatch,
  writeReplay,
} from "../../src/index.ts";
import { headless } from "../../src/kernel/match.ts";
import { BARE, begin, boardOf, stateOf, typed } from "../support/cartridge.ts";
import { play, tap } from "../support/play.ts";

test("ticks, keys and text each lead to the next state", () => {
  const match = begin(`${BARE} (defn init () nil)
    (defn on-tick (state) cons 'tick state)
    (defn on-key (state key player) cons (list key player) state)
    (defn on-text (state text) cons text state)`);
  expect(stateOf(play(match, 1, "ok", typed("  go north "), 1))).toBe(
    '(tick "go north" (ok 1) tick)',
  );
  expect(stateOf(match)).toBe("()");
});

test("a game has only the controls that it handles", () => {
  const still = loadCartridge(BARE);
  expect(still.controls).toEqual({ buttons: [] });
  expect(still.clock).toBeUndefined();
});

test("random draws from the match's generator", () => {
  const rng = new Rng(9);
  const match = begin(`${BARE} (defn init () random 1000) (defn on-tick (s) list s (random 7))`, {
    seed: 9,
  });
  expect(stateOf(tickMatch(match))).toBe(`(${rng.below(1000)} ${rng.below(7)})`);
  expect(tickMatch(match).rngState).toBe(rng.state);
});

test("speed and score may be values or functions", () => {
  const match = begin(`${BARE} (defn on-tick (n) + n 1) (defn speed (n) + n 0.5) (def score 7)`);
  expect(tickRate(play(match, 3))).toBe(3.5);
  expect(match.game.figures(match.state, 0)).toEqual({ score: 7 });
});

test.each([
  ["false", null],
  ["(cond false 1)", null],
  ["true", { winners: [], reason: "" }],
  ['(lose "Lost " 3 " lives.")', { winners: [], reason: "Lost 3 lives." }],
  ['(win "Done.")', { winners: [0, 1], reason: "Done." }],
  ['(winner 2 "Quicker.")', { winners: [1], reason: "Quicker." }],
])("the outcome %s", (ending, outcome) => {
  expect(begin(`${BARE} (def players 2) (defn outcome (s) begin ${ending})`).outcome).toEqual(
    outcome,
  );
});

test("drawings cover each other in order, and are cut at the edges", () => {
  const match = begin(`${BARE} (defn view () list
    (dots 'gray (list (spot 0 0) (spot 1 0) (spot -1 1) (spot 4 0) (spot 0 3)))
    (list (discs "red" (spot 1 0)) (if false 1) false (walls 'blue nil))
    (letters 'plain (spot 1 1) "é" 123)
    (outlines 'lime (+ (spot 3 3) (spot 0 -1)))
    (inset "Next" 2 1 (squares 'red (spot 1 0)))
    (label "Lives" '(1 2)) (caption "Level " 2))`);
  expect(boardOf(match)).toEqual([",o..", ".é12", "...:"]);
  expect(boardOf(match, { name: "inset-0" })).toEqual([".#"]);
  const { panels, status } = viewMatch(match, 0);
  expect(panels[1].values).toEqual([{ label: "Lives", value: "(1 2)" }]);
  expect(status).toBe("Level 2");
});

test("spots come apart as they were put together, negative ones too", () => {
  const parts = "(lambda (s) list (spot-x s) (spot-y s))";
  const spots = "(list (spot -499 499) (spot 499 -499) (spot -1 0) (spot 0 -1))";
  expect(stateOf(begin(`${BARE} (defn init () map ${parts} ${spots})`))).toBe(
    "((-499 499) (499 -499) (-1 0) (0 -1))",
  );
});

describe("several players", () => {
  const SECRETS = `${BARE} (def players '(2 3))
    (defn init (players) (say "We are " players ".") 1)
    (defn whose-turn (state) state)
    (defn on-text (state text player)
      (tell player "You said " text) (if (eq? text "no") (refuse "Not " text))
      (print "next") (- 3 state))
    (defn view (state player) letters 'plain 0 player)`;
  const heard = (match, viewer) => viewMatch(match, viewer).panels.at(-1).messages;

  test("each sees and hears only what is theirs", () => {
    const match = play(begin(SECRETS, { seats: 3 }), typed("hi"));
    expect(heard(match, 0)).toEqual(["We are 3.", "You said hi", "next"]);
    expect(heard(match, 1)).toEqual(["We are 3.", "next"]);
    expect([0, 2, "spectator"].map((viewer) => boardOf(match, { viewer })[0])).toEqual([
      "1...",
      "3...",
      "0...",
    ]);
  });

  test("a refused move and one out of turn cost nothing", () => {
    expect(applyInput(begin(SECRETS), typed("no"))).toEqual({ refused: "Not no" });
    expect(applyInput(begin(SECRETS), typed("hi", 1))).toEqual({
      refused: "It is Player 1's turn.",
      phrase: ["It is ", { seat: 0 }, "'s turn."],
    });
  });
});

describe("a replay", () => {
  const SOURCE = `${BARE} (defn on-key (state key) cond (eq? key 'back) (/ 1 0)
    (list (random 9) 1.0 (pow 2 70) "a" (dict 'k (vector key)) state))`;

  test("carries the source, and verifies with nothing else", () => {
    const match = play(begin(SOURCE), "up", "left");
    const replay = readReplay(writeReplay(recordMatch(match)));
    expect(stateOf(verifyReplay(loadCartridge(replay.material), replay))).toBe(stateOf(match));
  });

  test("reproduces an error, under any name for the file", () => {
    const replay = recordMatch(play(begin(SOURCE), "up", "back"));
    const { outcome } = verifyReplay(loadCartridge(replay.material, "other"), replay);
    expect(outcome.error).toMatch(/^other:2:\d+: error: division by zero/);
    expect(JSON.stringify(replay.ending)).not.toContain("division");
  });

  test("tells states apart that look alike", () => {
    const states = [
      "1",
      "1.0",
      '"1"',
      "'a",
      '"a"',
      "'(vector)",
      "(vector)",
      "(dict)",
      "nil",
      "NaN",
    ];
    const hashes = states.map(
      (state) => recordMatch(begin(`${BARE} (defn init () begin ${state})`)).ending.stateHash,
    );
    expect(new Set(hashes).size).toBe(states.length);
  });
});

test("scores compete across changes of comments and spacing, but not of code", () => {
  const table = (source) => loadCartridge(source).ranking({}).table;
  expect(table(`\ufeff; new ;  ${BARE.replace("\n", "\r\n")}`)).toBe(table(BARE));
  expect(table(BARE.replace("width 4", "width 5"))).not.toBe(table(BARE));
});

test("a call's own variables can change, and leave no trace", () => {
  const match =
    begin(`${BARE} (def adder (let (step 2) (lambda (n) (def sum n) (set! sum (+ sum step)) sum)))
    (defn on-key (state) (def i 0) (while (< i 500) (set! i (adder i))) (+ state i))`);
  expect([1, 2].map(() => stateOf(applyInput(match, tap("ok"))))).toEqual(["500", "500"]);
});

describe("a search", () => {
  const source = `${BARE} (defn on-key (n) (+ n 1))
    (defn view (n) (label "Share" (/ 6 (- 2 n))))
    (defn outcome (n) (if (= n 3) (win "Three.") false))`;

  test("does not call view, whose fault ends a match that is played", () => {
    expect(play(begin(source), "up", "up", "up").outcome.error).toContain("division by zero");
    expect(play(headless(begin(source)), "up", "up", "up").outcome.reason).toBe("Three.");
  });

  test("can have a position drawn later, which is blank if that fails", () => {
    const labels = ({ game, state }) => game.view(state, 0).panels[1]?.values;
    expect(labels(play(headless(begin(source)), "up"))).toEqual([{ label: "Share", value: "6" }]);
    expect(labels(play(headless(begin(source)), "up", "up"))).toBeUndefined();
  });
});

test("a state of every kind of value is the same after a trip through JSON", () => {
  const { game, state } = begin(`${BARE} (defn init ()
    (list 1 2.5 3.0 -0.0 (/ 0.0 0.0) (/ 1.0 0.0) (pow 7 40) (- 0 (pow 7 40)) true 'true "true" nil
          (vector 'vector "a" nil) (dict 'dict 1 '(1 2) (vector) 2.0 "b")))`);
  const copy = JSON.parse(JSON.stringify(state));
  expect(game.describe(state)).toContain("NaN Infinity 6366805760909027985741435139224001");
  expect(game.describe(copy)).toBe(game.describe(state));
  expect(copy).toStrictEqual(state);
});

test("a cartridge is open unless it has a view for each player, or tells one of them something", () => {
  const isOpen = (code) => loadCartridge(`${BARE} (def players 2) ${code}`).isOpen;
  const codes = ["", "(defn view (n player) (caption player))", '(defn on-key (n) (tell 1 "x") n)'];
  expect(codes.map(isOpen)).toEqual([true, false, false]);
});

test('a cartridge\'s "Player 2" names a seat, if it has one', () => {
  const match = begin(`${BARE} (def players 2) (defn init () (say "Player 2 or Player 3") 0)
    (defn view (n) (list (label "Player 1" "Player 2") (caption "Go, Player 1")))`);
  const { panels, status } = viewMatch(match, 0, (seat) => ["Ann", "Bob"][seat]);
  expect([status, panels[1].values, panels[2].messages]).toEqual([
    "Go, Ann",
    [{ label: "Ann", value: "Bob" }],
    ["Bob or Player 3"],
  ]);
});
