import { expect, test } from "vitest";
import { Slides } from "../../src/arcade/slides.ts";

/** Rows are parted by slashes. Each letter is a thing of that name. */
function grid(drawing) {
  const rows = drawing.split("/");
  const cells = [...rows.join("")].map((name) => ({ layers: name === "." ? [] : [{ name }] }));
  return { width: rows[0].length, height: rows.length, cells };
}

const MOVE = { isCut: false };
const tick = (seconds) => ({ isCut: false, clock: { seconds, speed: 1 } });

function after(from, to, motion = MOVE) {
  const slides = new Slides();
  slides.follow(grid(from), motion.clock ? tick(0) : MOVE, 0);
  slides.follow(grid(to), motion, 0);
  return slides;
}

const places = (slides, now = 0) => slides.moving(now).map(({ name, x, y }) => `${name} ${x},${y}`);

test("a thing starts where it was, and comes to rest", () => {
  const slides = after("a../...", ".../.a.");
  expect(places(slides)).toEqual(["a 0,0"]);
  expect(slides.moving(50)[0].x).toBeGreaterThan(0.4);
  expect(places(slides, 200)).toEqual([]);
});

test("of several with one name, those that stay put stay, and the rest pair with the nearest", () => {
  expect(places(after("a.a..a..", "a..a..a."))).toEqual(["a 2,0", "a 5,0"]);
  expect(places(after(".a.a.a", "a.a.a."))).toEqual(["a 1,0", "a 3,0", "a 5,0"]);
});

test("a crowd slides too", () => {
  const crowd = (row) => Array(20).fill(row.repeat(20)).join("/");
  const moving = after(crowd("a."), crowd(".a")).moving(0);
  expect(moving).toHaveLength(400);
  expect(moving.every(({ index, x, y }) => index === y * 40 + x + 1)).toBe(true);
});

test("with a clock a slide lasts one tick at an even speed, and keeps to the beat", () => {
  const slides = after("a.....", ".a....", tick(0.5));
  expect(places(slides, 125)).toEqual(["a 0.25,0"]);
  // A key that changes nothing, and then a tick that is shown a little late.
  slides.follow(grid(".a...."), tick(0.5), 200);
  expect(places(slides, 250)).toEqual(["a 0.5,0"]);
  slides.follow(grid("..a..."), tick(1), 510);
  expect(places(slides, 750)).toEqual(["a 1.5,0"]);
  expect(slides.shareOfTick(750)).toBe(0.5);
});

test("a second move goes on from where the first has got to", () => {
  const slides = after("a...", ".a..");
  const [{ x }] = slides.moving(30);
  slides.follow(grid("..a."), MOVE, 30);
  expect(slides.moving(30)[0].x).toBeCloseTo(x);
});

test.each([
  ["a wrap in a game with a clock", tick(1)],
  ["a wrap against the key", { ...MOVE, lastPressed: "right" }],
  ["a restart", { isCut: true }],
  ["a new level", { ...MOVE, scene: 2 }],
])("nothing slides across %s", (_, motion) => {
  expect(places(after("...a", "a...", motion))).toEqual([]);
});

test("a tile slides from edge to edge with the key", () => {
  expect(places(after("...a", "a...", { ...MOVE, lastPressed: "left" }))).toEqual(["a 3,0"]);
});

test("a new thing grows in its cell", () => {
  const slides = after("...", ".b.");
  expect(slides.moving(0)).toMatchObject([{ x: 1, scale: 0 }]);
  expect(slides.moving(120)[0].scale).toBeGreaterThan(0.5);
});
