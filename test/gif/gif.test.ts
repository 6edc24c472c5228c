import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "fontkit";
import { GifReader } from "omggif";
import { describe, expect, test } from "vitest";
import { loadCartridge } from "../../src/cartridge/cartridge.ts";
import { loadGameOf } from "../../src/catalog.ts";
import { Encoder } from "../../src/gif/encoder.ts";
import { describeGif, makeGif } from "../../src/gif/gif.ts";
import { typefaceOf } from "../../src/gif/glyphs.ts";
import { Lettering } from "../../src/gif/lettering.ts";
import { Raster } from "../../src/gif/raster.ts";
import { applyInputs, startMatch, tickMatch } from "../../src/kernel/match.ts";
import { recordMatch } from "../../src/kernel/replay.ts";
import { readReplay } from "../../src/kernel/replay-file.ts";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";

const FONT = join(ROOT, "node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf");
const TYPEFACES = [typefaceOf(create(readFileSync(FONT)))];
const REPLAYS = join(ROOT, "test/fixtures/replays");

/** Each frame as a viewer shows it, with the second at which it appears. */
function decoded(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const rgba = new Uint8Array(width * height * 4);
  let hundredths = 0;
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, rgba);
    const pixels = new Int32Array(width * height).map(
      (_, at) => (rgba[4 * at] << 16) | (rgba[4 * at + 1] << 8) | rgba[4 * at + 2],
    );
    const info = reader.frameInfo(index);
    hundredths += info.delay;
    return { pixels, across: width, info, start: (hundredths - info.delay) / 100 };
  });
}

/** The box around the pixels of one colour. */
function boxOf({ pixels, across }, color) {
  const places = [...pixels.keys()].filter((at) => pixels[at] === color);
  const [xs, ys] = [places.map((at) => at % across), places.map((at) => Math.floor(at / across))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

function gifOf(code, play, wishes) {
  const game = loadCartridge(`(edition 2) (def title "T" width 8 height 1) (defn init () 0)
    (def dot (sprite "o" "#ff0000" "0")) ${code}`);
  return makeGif(game, recordMatch(play(startMatch(game, { seed: 1 }))), TYPEFACES, wishes);
}

const ticked = (count) => (match) => Array.from({ length: count }).reduce(tickMatch, match);
const RUNNER = "(def speed 5) (defn on-tick (n) (+ n 1)) (defn view (n) (draw dot (mod n 8)))";

test("a game with a clock keeps its timing, and a frame holds only what has changed", () => {
  const frames = decoded(gifOf(RUNNER, ticked(4)).bytes);
  expect(frames.map(({ start }) => start)).toEqual([0, 0.8, 1, 1.2, 1.4]);
  const [first, ...later] = frames.map((frame) => boxOf(frame, 0xff0000));
  expect(later.map(({ x }) => (x - first.x) / first.width)).toEqual([1, 2, 3, 4]);
  expect(frames[1].info).toMatchObject({ width: 2 * first.width, height: first.height });
});

test("a part can be chosen, at another speed and scale", () => {
  const [usual] = decoded(gifOf(RUNNER, ticked(7)).bytes).map((frame) => boxOf(frame, 0xff0000));
  const frames = decoded(
    gifOf(RUNNER, ticked(7), { from: 0.4, to: 0.8, speed: 0.5, scale: 2 }).bytes,
  );
  expect(frames.map(({ start }) => start)).toEqual([0, 1, 1.4]);
  expect(boxOf(frames[0], 0xff0000)).toMatchObject({
    x: 2 * (usual.x + 2 * usual.width),
    width: 2 * usual.width,
  });
});

test("a named thing slides, and a sprite faces its way", () => {
  const code = `(def arrow (sprite "a" "#00ff00 #0000ff" "01")) (defn on-key (n) (+ n 3))
    (defn view (n) (list (named 'me (draw dot n)) (draw (facing 'up arrow) 7)))`;
  const press = (match) => applyInputs(match, [{ kind: "press", button: "ok", seat: 0 }]);
  const frames = decoded(gifOf(code, press).bytes);
  const places = frames.map((frame) => boxOf(frame, 0xff0000).x);
  expect(new Set(places).size).toBeGreaterThan(3);
  expect(places).toEqual(places.toSorted((left, right) => left - right));
  expect(boxOf(frames[0], 0x0000ff).y).toBeLessThan(boxOf(frames[0], 0x00ff00).y);
});

test("a long replay is sped up to fit, unless a speed is asked for", () => {
  const still = "(def speed 0.1) (defn on-tick (n) n) (defn view (n) nil)";
  const gif = gifOf(still, ticked(60));
  expect(gif.seconds).toBeCloseTo(123, 0);
  expect(describeGif(gif)).toContain("It runs at 5 times the speed, to stay within 2:00.");
  expect(() => gifOf(still, ticked(60), { speed: 2 })).toThrow(
    "the GIF would last 5:00, and the limit is 2:00; choose a speed of 5 or more",
  );
  expect(() => gifOf(still, ticked(1), { from: 11 })).toThrow("since the replay ends at 0:10");
});

test("a character that the font lacks is named", () => {
  const gif = gifOf('(defn on-key (n) n) (defn view (n) (caption "Привет 猫"))', (match) => match);
  expect(gif.missing).toEqual(["猫"]);
});

test("letters have their shapes, and text is wrapped to its room", () => {
  const lettering = new Lettering(TYPEFACES);
  const raster = new Raster(40, 40);
  lettering.writeCentered(raster, "O", 20, 20, 40, 0xffffff);
  const at = (x, y) => raster.pixels[y * 40 + x];
  expect([at(8, 20), at(20, 20), at(31, 20), at(20, 8), at(1, 1)]).toEqual([
    0xffffff, 0, 0xffffff, 0xffffff, 0,
  ]);
  const room = lettering.widthOf("one two", 13);
  expect(lettering.wrapped("one two one", 13, room)).toEqual(["one two", "one"]);
  expect(lettering.wrapped("w".repeat(30), 13, room).join("")).toBe("w".repeat(30));
});

test("a frame of more colours than a palette holds keeps every pixel near its own", () => {
  const raster = new Raster(64, 64);
  raster.pixels.set(raster.pixels.map((_, at) => ((at % 64) << 18) | ((at >> 6) << 10)));
  const encoder = new Encoder(64, 64);
  encoder.add(raster, 4);
  const [{ pixels }] = decoded(encoder.finish());
  const errors = [...pixels].flatMap((color, at) =>
    [16, 8].map((shift) =>
      Math.abs(((color >> shift) & 0xff) - ((raster.pixels[at] >> shift) & 0xff)),
    ),
  );
  expect(Math.max(...errors)).toBeLessThan(32);
});

test.each(readdirSync(REPLAYS))("the end of %s moves, and has text", async (name) => {
  const replay = readReplay(readFileSync(join(REPLAYS, name), "utf8"));
  const game = await loadGameOf(replay);
  const frames = decoded(makeGif(game, replay, TYPEFACES, { speed: 100 }).bytes);
  expect(frames.length).toBeGreaterThan(1);
  const plainText = 0xd8dee9;
  expect(frames.at(-1).pixels.includes(plainText)).toBe(true);
});

describe("the command", () => {
  const replay = join(REPLAYS, "cartridge-1.json");

  test("writes a GIF that loops, of the size that it reports", () => {
    const cwd = scratchFolder();
    const { stdout } = playfold(
      ["export", replay, "--to", "gif", "-o", "run.gif", "--end", "0:01"],
      { cwd },
    );
    const reader = new GifReader(readFileSync(join(cwd, "run.gif")));
    expect(stdout).toContain(`Wrote run.gif: ${reader.width}x${reader.height} pixels, 4 seconds`);
    expect(reader.loopCount()).toBe(0);
  });

  test.each([
    [["sokoban", "-o", "a.gif"], 2, "record one with: playfold play sokoban --record run.json"],
    [["altered.json", "-o", "a.gif"], 1, "altered.json does not verify"],
    [[replay, "-o", "a.gif", "--start", "soon"], 2, "Give seconds, or a time such as 1:30."],
    [["sokoban", "-o", "a.html", "--speed", "2"], 2, "--speed is only for --to gif"],
  ])("refuses %j", (args, status, message) => {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, "altered.json"),
      readFileSync(replay, "utf8").replace(/"seed": \d+/, '"seed": 99'),
    );
    expect(playfold(["export", ...args], { cwd })).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect(readdirSync(cwd)).toEqual(["altered.json"]);
  });
});
