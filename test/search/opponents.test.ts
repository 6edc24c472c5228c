import { describe, expect, test } from "vitest";
import {
  applyInputs,
  loadCartridge,
  Rng,
  recordMatch,
  startMatch,
  verifyReplay,
} from "../../src/index.ts";
import { STRENGTHS } from "../../src/kernel/game.ts";
import { isOver, moveComputers, startRun, thinking, tickRun } from "../../src/runner/runner.ts";
import { matchFor, rematch } from "../../src/runner/seating.ts";
import { frameFor, infoOf, statusOf } from "../../src/runner/view.ts";
import { BARE, BARE_2, exampleSource, typed } from "../support/cartridge.ts";
import { play, tap } from "../support/play.ts";
import { sweep } from "../support/sweep.ts";
import { playOut, tally } from "./support/duels.ts";
import { CURSOR_NOUGHTS, PIG, TYPED_NOUGHTS } from "./support/games.ts";

const four = loadCartridge(exampleSource("four"));

function choice({ game, state, setup }, strength, seed = 1) {
  const seat = game.turn?.(state) ?? 0;
  return game.bot(seat, setup.options, { strength, seats: setup.seats }).next(state, new Rng(seed));
}

describe("at four in a row", () => {
  const after = (columns) =>
    play(
      startMatch(four, { seed: 1 }),
      ...[...columns].map((column, index) => tap(column, index % 2)),
    );

  test.each(STRENGTHS)("%s takes a win in one, rather than block", (strength) => {
    expect(choice(after("171717"), strength)).toMatchObject([{ button: "1" }]);
  });

  test.each(sweep(["easy", "medium"], STRENGTHS))("%s blocks a loss in one", (strength) => {
    for (const [columns, block] of [
      ["17171", "1"],
      ["11223", "4"],
    ])
      expect(choice(after(columns), strength)).toMatchObject([{ button: block }]);
  });

  test("even easy beats random play", () => {
    const games = sweep(4, 30);
    expect(tally(four, ["computer:easy", "random"], games).won).toBeGreaterThanOrEqual(games * 0.9);
  });

  test("a seed repeats its game, whether the thinking is cut into slices or not", () => {
    const movesWith = (seed) => {
      let run = startRun(
        matchFor(loadCartridge(four.source), ["computer:easy", "random"], {}, seed),
      );
      const sliced = thinking(run, 0);
      let [slices, progress] = [0, sliced.next()];
      for (; !progress.done; progress = sliced.next()) slices++;
      while (!isOver(run)) run = moveComputers(run).run;
      const { inputs } = recordMatch(run.match);
      expect(slices).toBeGreaterThan(3);
      expect(inputs[0].input).toMatchObject(progress.value[0]);
      return inputs;
    };
    expect(movesWith(1)).toEqual(movesWith(1));
    expect(movesWith(1)).not.toEqual(movesWith(2));
  });
});

describe("at noughts and crosses in edition 1", () => {
  test("hard never loses, whatever is played against it", () => {
    const game = loadCartridge(TYPED_NOUGHTS);
    const answers = new Map();
    let endings = 0;
    const explore = (match, seat) => {
      if (match.outcome) {
        endings++;
        expect(match.outcome.winners).not.toContain(1 - seat);
      } else if (game.turn(match.state) === seat) {
        const key = game.describe(match.state);
        answers.set(key, answers.get(key) ?? choice(match, "hard", answers.size));
        explore(
          applyInputs(
            match,
            answers.get(key).map((action) => ({ ...action, seat })),
          ),
          seat,
        );
      } else
        for (const cell of "012345678") {
          const next = applyInputs(match, [typed(cell, 1 - seat)]);
          if (next !== match) explore(next, seat);
        }
    };
    const start = startMatch(game, { seed: 1 });
    // Opposite corners, which lose for whoever then takes a corner too.
    explore(play(start, typed("0"), typed("4", 1), typed("8")), 1);
    for (const seat of sweep([], [0, 1])) explore(start, seat);
    expect(endings).toBeGreaterThan(5);
  });

  test("it steers a cursor, and answers with a whole turn", () => {
    const start = startMatch(loadCartridge(CURSOR_NOUGHTS), { seed: 1 });
    const second = (key) => tap(key, 1);
    const threatened = play(start, "ok", second("up"), second("ok"), "left", "ok");
    const answer = choice(threatened, "easy").map((action) => ({ ...action, seat: 1 }));
    expect(start.game.describe(applyInputs(threatened, answer).state)).toBe(
      "((1 2 0 0 1 0 0 0 2) 8)",
    );
  });
});

test("it plays a game of chance well, such as Pig", () => {
  const games = sweep(6, 40);
  expect(tally(loadCartridge(PIG), ["computer:easy", "random"], games).won).toBeGreaterThan(
    games * 0.6,
  );
});

test("alone, it wins a puzzle", () => {
  expect(
    playOut(loadCartridge(exampleSource("sokoban")), ["computer:easy"], 1, { level: 2 }),
  ).toEqual([0]);
});

describe("it does not cheat", () => {
  const GUESS = `(def players 2 buttons '(0 1 2 3 4 5)) (defn whose-turn (state) 1)
    (defn outcome (state) (cond (< (cadr state) 0) false (= (car state) (cadr state)) (winner 1 "") (winner 2 "")))`;
  const HIDDEN = `${GUESS} (defn init () (list (random 6) -1)) (defn on-text (state text) (list (car state) (string->number text)))`;
  const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

  test.each([
    ["a declared secret", `${BARE_2}${HIDDEN} (def secrets true)`, true],
    [
      "a view that depends on the viewer",
      `${BARE}${HIDDEN} (defn view (state player) (if (= player 2) (caption (car state))))`,
      true,
    ],
    [
      "a view whose macro looks at the viewer",
      `${BARE}${HIDDEN} (defmacro own () (if (= player 2) (caption (car state)))) (defn view (state player) (own))`,
      true,
    ],
    ["tell", `${BARE}${HIDDEN} (defn init () (def n (random 6)) (tell 2 n) (list n -1))`, true],
    [
      "a secret that it can imagine",
      `${BARE_2}${HIDDEN} (def secrets true) (defn imagine (state) (list (random 6) -1))`,
      false,
    ],
    [
      "a roll that is yet to come",
      `${BARE}${GUESS} (defn init () '(0 -1)) (defn on-text (state text) (list (random 6) (string->number text)))`,
      false,
    ],
  ])("on %s", (_, source, saysSo) => {
    const game = loadCartridge(source);
    const matches = SEEDS.map((seed) => startMatch(game, { seed }));
    expect(new Set(matches.map((match) => choice(match, "easy")[0].text)).size).toBe(1);
    expect(
      SEEDS.filter((seed) => playOut(game, ["computer:easy", "random"], seed)[0] === 0).length,
    ).toBeLessThan(7);
    const { remarks } = infoOf(startRun(matchFor(game, ["computer:easy", "me"], {}, 1)));
    expect(remarks).toEqual(saysSo ? [expect.stringContaining("plays at random")] : []);
  });

  test("but reads an open state, also where view takes a player and ignores it", () => {
    const game = loadCartridge(`${BARE}${HIDDEN} (defn view (state player) (caption (car state)))`);
    expect(SEEDS.map((seed) => playOut(game, ["computer:easy", "random"], seed)[0])).toEqual(
      SEEDS.map(() => 0),
    );
  });

  test("and uses what it can imagine", () => {
    const game = loadCartridge(
      `${BARE_2}${HIDDEN} (def secrets true) (defn imagine (state) (list (pick '(4 4 4 1)) -1))`,
    );
    expect(choice(startMatch(game, { seed: 1 }), "medium")).toMatchObject([{ text: "4" }]);
  });

  test.each(STRENGTHS)("at Liar's Dice, %s does the same whatever the other has", (strength) => {
    const dealt = (theirs) =>
      play(
        startMatch(
          loadCartridge(
            `${exampleSource("dice")} (defn init () (with (new-round '(3 3) 1) hands '(${theirs} (2 4 4))))`,
          ),
          { seed: 1 },
        ),
        typed("3 5"),
      );
    const [one, other] = [dealt("(5 5 5)"), dealt("(2 3 6)")];
    for (const seed of SEEDS)
      expect(choice(one, strength, seed)).toEqual(choice(other, strength, seed));
  });
});

test("the player of Liar's Dice beats random play", () => {
  expect(
    tally(loadCartridge(exampleSource("dice")), ["computer:medium", "random"], 10).won,
  ).toBeGreaterThanOrEqual(9);
});

test("the rider of Light Cycles outlasts a random one", () => {
  let run = startRun(
    matchFor(
      loadCartridge(exampleSource("cycles")),
      ["random", "computer:medium"],
      { rounds: 2 },
      1,
    ),
  );
  while (!isOver(run)) run = tickRun(run);
  expect(run.match.outcome.winners).toEqual([1]);
});

test("a computer whose own code fails plays on at random, with a warning", () => {
  const game = loadCartridge(`(edition 2) ${TYPED_NOUGHTS} (defn computer (state) (/ 1 0))`);
  playOut(game, ["computer:easy", "computer:easy"], 1);
  expect(game.warnings()).toEqual([expect.stringContaining("computer failed: division by zero")]);
});

test("who plays which seat is kept in a replay and a rematch, and shows in the names", () => {
  const start = matchFor(four, ["computer:easy", "me"], {}, 1);
  const { run } = moveComputers(startRun(start));
  const continued = startRun(verifyReplay(four, recordMatch(run.match)));
  expect(infoOf(continued)).toMatchObject({
    people: 1,
    peopleSeats: [1],
    names: ["Computer", "Player 2"],
  });
  expect(rematch(run.match, 2).setup.players).toEqual(["computer:easy", "me"]);
  expect(frameFor(startRun(start), 1).status).toContain("Computer to drop");
  expect(statusOf(continued).turn).toBe(1);
});

test("a game whose moves cannot be known gets no computer and no hints", () => {
  const typedOnly = `${BARE}(defn on-text (n) n) (defn outcome (n) false)`;
  expect(loadCartridge(typedOnly).hint).toBeUndefined();
  const forTwo = loadCartridge(`${typedOnly} (def players 2) (defn whose-turn (n) 1)`);
  expect(() => matchFor(forTwo, ["me", "computer:easy"], {}, 1)).toThrow("list them in buttons");
});

test("on a large board with costly rules, even easy blocks a loss in one", () => {
  const game = loadCartridge(`(edition 2) (def title "Five" width 12 height 12 players 2)
    (defn init () (record turn 2 mine '(0 11 11000) theirs '(5000 5001 5002 5003)))
    (defn whose-turn (s) s.turn)
    (defn on-click (s at)
      (when (or (elem at s.mine) (elem at s.theirs)) (refuse))
      (record turn (- 3 s.turn) mine s.theirs theirs (cons at s.mine)))
    (defn five? (at spots) (all (lambda (n) (elem (+ at n) spots)) '(0 1 2 3 4)))
    (defn outcome (s)
      (when (any (lambda (at) (five? at s.theirs)) (all-spots)) (winner (- 3 s.turn) "")))
    (def view nil)`);
  expect(choice(startMatch(game, { seed: 1 }), "easy")).toMatchObject([{ x: 4, y: 5 }]);
});

test("where the real state refuses the move that it imagined best, it makes the next best", () => {
  const game = loadCartridge(`${BARE_2}(def players 2 secrets true)
    (defn init () 'locked)
    (defn whose-turn (s) 1)
    (defn imagine (s) 'open)
    (defn on-key (s key) (if (and (eq? key 'up) (eq? s 'locked)) (refuse "Locked.") key))
    (defn outcome (s)
      (cond (eq? s 'up) (winner 1 "") (eq? s 'down) (lose "") (elem s '(open locked)) false (winner 2 "")))`);
  expect(choice(startMatch(game, { seed: 1 }), "easy")).toMatchObject([{ button: "down" }]);
});

test("a file of edition 1 can declare secrets, and may still use that name for something else", () => {
  expect(loadCartridge(`${BARE}(def secrets true)`).hasSecrets).toBe(true);
  expect(loadCartridge(`${BARE}(def secrets '(1 2))`).hasSecrets).toBe(false);
});

test("a counter of presses in the state does not make its cursor wander", () => {
  const game = loadCartridge(`${BARE}(def players 2)
    (defn init () '(1 0 0 none))
    (defn whose-turn (s) (car s))
    (defn on-key (s key)
      (match s '(turn at presses taken))
      (cond (eq? key 'left) (list turn (max 0 (- at 1)) (+ presses 1) taken)
            (eq? key 'right) (list turn (min 6 (+ at 1)) (+ presses 1) taken)
            (eq? key 'ok) (list 2 at presses at)
            s))
    (defn outcome (s) (if (= (car s) 2) (winner 2 "") false))`);
  // Every way to end the turn loses, and it must still end it.
  const buttons = choice(startMatch(game, { seed: 1 }), "easy").map(({ button }) => button);
  expect(buttons.join(" ")).toMatch(/^(right ){0,6}ok$/);
});
