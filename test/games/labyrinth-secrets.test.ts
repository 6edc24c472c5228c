import { expect, test } from "vitest";
import { detectAppearance } from "../../src/hosts/terminal/device/appearance.ts";
import { drawFrame } from "../../src/hosts/terminal/drawing/draw-frame.ts";
import { createTheme } from "../../src/hosts/terminal/drawing/theme.ts";
import { applyInput, labyrinth, Rng, startMatch, viewMatch } from "../../src/index.ts";
import { classic, heard, hunt, type } from "../support/labyrinth.ts";
import { tap } from "../support/play.ts";
import { sweep } from "../support/sweep.ts";

const TEXTS = [
  ...["a", "d", "w", "s", "B2", "E5", "pass", "g a", "g w d g s", "d g a g a g a", "submit"],
  ...["note b2 o", "what", ">o.../1...1/2...2/...../.....", ">>>>>/...../...../...../....."],
];
const COMPARISONS = sweep(300, Infinity);
const VIEWERS = [0, 1, 2, "spectator"];

function randomInput(rng) {
  const seat = rng.below(3);
  if (rng.below(2) === 0) return { seat, kind: "text", text: rng.pick(TEXTS) };
  return tap(rng.pick(labyrinth.controls.buttons).name, seat);
}

/** All that a host can get of a match, or the refusal that it got instead. */
function shown(match) {
  if ("refused" in match) return match;
  return VIEWERS.map((viewer) => [viewMatch(match, viewer), labyrinth.figures(match.state, 0)]);
}

const panelNamed = (match, name) => viewMatch(match, 0).panels.find((panel) => panel.name === name);

test.each([
  ["classic", "chosen"],
  ["classic", "random"],
  ["treasure", "chosen"],
  ["treasure", "random"],
])("%s, %s start: two maps look the same for as long as they answer the same", (preset, start) => {
  const rng = new Rng(7);
  let compared = 0;
  const byOpening = new Map();
  for (let seed = 0; seed < 150 && compared <= COMPARISONS; seed++) {
    const match = startMatch(labyrinth, { seed, seats: 3, options: { preset, start } });
    let pair = [match, byOpening.get(heard(match))];
    byOpening.set(heard(match), match);
    if (!pair[1]) continue;
    let next = pair;
    for (let step = 0; step < 60; step++) {
      const said = next.map((match) => JSON.stringify(match.said));
      const isAccepted = next.every((match) => !("refused" in match));
      if (isAccepted && (said[0] !== said[1] || next[0].outcome)) break;
      expect(JSON.stringify(shown(next[0]))).toBe(JSON.stringify(shown(next[1])));
      compared++;
      if (isAccepted) pair = next;
      const input = randomInput(rng);
      next = pair.map((match) => applyInput(match, input));
    }
  }
  expect(compared).toBeGreaterThan(300);
});

test("no message to all names a cell, once the opening has given their range", () => {
  const rng = new Rng(3);
  let match = startMatch(labyrinth, { seed: 3, seats: 3, options: { preset: "treasure" } });
  for (let step = 0; step < 2000; step++) {
    const next = applyInput(match, randomInput(rng));
    if ("refused" in next) continue;
    match = next;
    for (const { to, text } of match.said) if (to === "all") expect(text).not.toMatch(/[A-J]\d/);
  }
  expect(match.state.players[2].turns).toBeGreaterThan(10);
});

test("practice shows the map throughout, and is not ranked", () => {
  expect(panelNamed(classic(), "map")).toBeUndefined();
  const practice = classic({ practice: "on" });
  expect(
    panelNamed(practice, "map")
      .cells.map(({ text }) => text)
      .join(""),
  ).toBe("> > o11");
  expect(labyrinth.ranking(practice.setup.options)).toBeNull();
});

test("the end shows the map and everyone's path", () => {
  const match = type(classic({ seats: 2 }), "B2", "B3", "up", "left", "up", "up", "leave", "leave");
  expect(panelNamed(match, "paths").lines.map(({ text }) => text)).toEqual([
    "Player 1: B2 B1~C1",
    "Player 2: B3 A3=D2 D1",
  ]);
  expect(
    panelNamed(match, "map")
      .cells.map(({ text }) => text)
      .join(""),
  ).toBe("> > o@||11-");
});

test("practice shows where treasures lie, and the end where they were hidden", () => {
  const marksOf = (match) => panelNamed(match, "map").cells.map(({ text }) => text);
  const taken = type(hunt({ practice: "on" }), "A3", "right");
  expect(marksOf(taken)).toContain("F");
  expect(marksOf(taken)).not.toContain("T");
  expect(marksOf(type(taken, "d", "w", "w", "w"))).toContain("T");
});

test.each([
  [1, { practice: "on" }],
  [8, { practice: "on" }],
  [1, { size: "8x4" }],
  [8, { size: "8x8" }],
])("a long game for %i with %j fits 80x24 to the end", (seats, given) => {
  const theme = createTheme(detectAppearance({}, true));
  const rng = new Rng(1);
  const walk = Array.from({ length: 1000 }, () => rng.pick(["a", "d", "w", "s"]));
  const options = { start: "random", ...given };
  const walked = type(startMatch(labyrinth, { seed: 1, seats, options }), ...walk);
  for (const match of [walked, type(walked, ...new Array(seats).fill("leave"))]) {
    const { width, height } = drawFrame(viewMatch(match, 0), theme);
    expect(width).toBeLessThanOrEqual(80);
    expect(height).toBeLessThanOrEqual(22);
  }
});
