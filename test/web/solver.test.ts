// What the workbench's Solve reports.
import { expect, test } from "vitest";
import { runAgain } from "../../src/arcade/rehearsal.ts";
import { search } from "../../src/hosts/web/workbench/solver/search.ts";
import { loadCartridge } from "../../src/index.ts";
import { SECRETS_SOURCE } from "../support/games.ts";

const WALK = `(edition 2) (def title "Walk" controls '(left right))
  (def options (list (option 'stride "Cells a step" 1 1 3)))
  (def levels (list (level "Near" "@ .") (level "Far" "@  .")))
  (defn init () (car (spots-of "@")))
  (defn on-key (at key)
    (def next (+ at (* (setting 'stride) (direction key))))
    (if (on-board? next) next at))
  (defn outcome (at) (when (elem at (spots-of ".")) (win "There.")))
  (defn view (at) (dots 'red at))`;

const counter = (rules, mark = "(edition 2)") => `${mark} (def title "Two" width 1 height 1)
  (defn init () 0) (defn view (n) nil) (defn outcome (n) (if (= n 2) (win "Two.") false)) ${rules}`;

function reportsOn(text, task = {}) {
  const source = { name: "game.liscript", text };
  const reports = search(
    { source, seed: 7, options: {}, isForAllLevels: false, ...task },
    () => true,
  );
  const all = [];
  for (let step = reports.next(); all.push(step.value) && !step.done; step = reports.next());
  return all;
}

const solved = (text, task) => reportsOn(text, task).at(-1);

test("the present level is solved with its options, as moves that win and as an example", () => {
  const { answers, levelCount, underWay } = solved(WALK, { options: { level: 2, stride: 3 } });
  expect([answers.length, levelCount, underWay]).toEqual([1, 2, undefined]);
  const [{ text, played, example }] = answers;
  expect(text).toMatch(/^Level 2, Far: won in 1 move,/);
  expect(runAgain(played, loadCartridge(WALK)).end.outcome.winners).toEqual([0]);
  expect(example).toBe(`(example "level 2 can be won" "right" 'win 'level 2 'stride 3)`);
});

test("all levels get an answer each, and a stop has one ready", () => {
  const reports = reportsOn(WALK, { options: { level: 2, stride: 2 }, isForAllLevels: true });
  expect(reports[0].underWay.ifStopped).toMatch(/^Level 1, Near: undecided, since .* was stopped/);
  expect(reports.at(-1).answers).toMatchObject([
    { moves: "right" },
    { text: expect.stringContaining("Level 2, Far: cannot be won") },
  ]);
});

test("with chance the example has the seed, and a note says why", () => {
  const { answers, notes } = solved(counter("(defn on-key (n key) (random 3))"));
  expect(answers[0].example).toMatch(/'win 'seed 7\)$/);
  expect(notes).toEqual([expect.stringContaining("seed 7 alone")]);
});

test("typed moves become a list of lines, and edition 1 gets no example", () => {
  const rules = `(def buttons '("go on")) (defn on-text (n line) (+ n 1))`;
  expect(solved(counter(rules)).answers[0].example).toContain(`'("go on" "go on") 'win`);
  const [answer] = solved(counter(rules, "")).answers;
  expect([answer.played.inputs.length, answer.example]).toEqual([2, undefined]);
});

test("a game for several, and a file that does not load, are told why", () => {
  expect(solved(SECRETS_SOURCE).notes[0]).toMatch(/Secrets needs 2 players\. .* under Options/);
  expect(solved(`${WALK} (oops`).problems[0].position.line).toBe(9);
});
