// Labyrinth's sprites. Rivers and walls join up with their neighbours, so those are worked out.
import type { Sprite } from "../../kernel/frame.ts";
import { drawnSprite } from "../../kernel/sprite.ts";
import type { Direction } from "./spots.ts";

const SIDE = 11;
const MIDDLE = 5;

export const DARKNESS = 0x1a1d26;

/** The sprites that have been worked out, by id. There are a few dozen. */
const made = new Map<string, Sprite>();

/** `pixel` gets a place relative to the middle, and gives the index of a colour or ".". */
function computed(
  name: string,
  colors: readonly number[],
  pixel: (x: number, y: number, frame: number) => number | ".",
  count = 1,
): Sprite {
  const id = `labyrinth ${name}`;
  const known = made.get(id);
  if (known) return known;
  const frameOf = (_: unknown, frame: number): string =>
    Array.from({ length: SIDE * SIDE }, (_, index) =>
      pixel((index % SIDE) - MIDDLE, Math.floor(index / SIDE) - MIDDLE, frame),
    ).join("");
  const sprite = {
    id,
    width: SIDE,
    height: SIDE,
    colors,
    frames: Array.from({ length: count }, frameOf),
  };
  made.set(id, sprite);
  return sprite;
}

/** The distance from the middle, or from the nearest line that leads from there to an open side. */
function fromSpine(x: number, y: number, arms: readonly Direction[]): number {
  const isAlong = { up: y <= 0, down: y >= 0, left: x <= 0, right: x >= 0 };
  const aside = (arm: Direction): number => Math.abs(arm === "up" || arm === "down" ? x : y);
  return Math.min(Math.hypot(x, y), ...arms.filter((arm) => isAlong[arm]).map(aside));
}

/** `radius` is that of the pool in its middle. */
export function water(arms: readonly Direction[], radius = 4.5): Sprite {
  return computed(`water ${arms} ${radius}`, [0x2f7fd6, 0x1f4f9c], (x, y) => {
    const depth = Math.max(4.5 - fromSpine(x, y, arms), radius - Math.hypot(x, y));
    return depth < 0 ? "." : Number(depth < 1);
  });
}

const FOAM = [0xd8f1ff];

/** An arrowhead that drifts downstream, and so tells the flow even in a still picture. */
export const current = (): Sprite =>
  computed(
    "current",
    FOAM,
    (x, y, frame) => (Math.abs(y) <= 2 && x + Math.abs(y) === frame ? 0 : "."),
    4,
  );

export const whirlpool = (): Sprite =>
  computed(
    "whirlpool",
    FOAM,
    (x, y, frame) => {
      const radius = Math.hypot(x, y);
      const arm = Math.cos(2 * Math.atan2(y, x) + 1.7 * radius + (frame * Math.PI) / 2);
      return radius < 4.2 && (radius === 0 || arm > 0.45) ? 0 : ".";
    },
    4,
  );

export function wall(arms: readonly Direction[]): Sprite {
  const isStone = (x: number, y: number): boolean => fromSpine(x, y, arms) < 3;
  return computed(`wall ${arms}`, [0x8b8f9c, 0xb4b8c4, 0x575b69], (x, y) => {
    if (!isStone(x, y)) return ".";
    if (!isStone(x, y + 1) || !isStone(x + 1, y)) return 2;
    if (Math.abs(x) === 3 || Math.abs(y) === 3) return 2;
    return isStone(x, y - 1) && isStone(x - 1, y) ? 0 : 1;
  });
}

const isTile = (x: number, y: number): boolean => Math.abs(x) + Math.abs(y) < 2 * MIDDLE;

/** A cell of which nothing has been noted. */
export const unknown = (): Sprite =>
  computed("unknown", [0x2b303e], (x, y) => (isTile(x, y) ? 0 : "."));

const TUFTS = ["-3,-2", "-2,-3", "2,-1", "3,-2", "-1,3", "0,2"];

export const grass = (): Sprite =>
  computed("grass", [0x3f7d3a, 0x69ad52], (x, y) =>
    isTile(x, y) ? Number(TUFTS.includes(`${x},${y}`)) : ".",
  );

/** The pips of each pair's number, as on a die, in three rows of three. */
const PIPS = [
  "....o....",
  "..o...o..",
  "..o.o.o..",
  "o.o...o.o",
  "o.o.o.o.o",
  "o.oo.oo.o",
  "o.ooooo.o",
  "oooo.oooo",
  "ooooooooo",
];
const RIMS = [
  0xc07af5, 0xff9738, 0xff8cc6, 0xf7d838, 0x38d5e8, 0xf7575f, 0x8ce060, 0x8aa4ff, 0xd8dee9,
];

/** Both ends of a pair have the same rim, and its number in pips. */
export function pit(number: number): Sprite {
  return computed(
    `pit ${number}`,
    [RIMS[number - 1] ?? 0, 0x05060a, 0x3a2e38, 0xffffff],
    (x, y) => {
      const isOnPip = Math.abs(x) <= 2 && Math.abs(y) <= 2 && x % 2 === 0 && y % 2 === 0;
      if (isOnPip && PIPS[number - 1]?.[3 * (y / 2 + 1) + x / 2 + 1] === "o") return 3;
      const radius = Math.hypot(x, y);
      if (radius > 4.5) return radius > 5.5 ? "." : 0;
      return Math.hypot(x, y - 2) > 4.9 ? 2 : 1;
    },
  );
}

export function pen(isDrawing: boolean): Sprite {
  return computed(`pen ${isDrawing}`, [isDrawing ? 0x8ce060 : 0xf7d838], (x, y) => {
    const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
    return far === MIDDLE && near >= 3 ? 0 : ".";
  });
}

export const RIPPLES = drawnSprite(
  "labyrinth ripples",
  FOAM,
  `...........
   ...........
   ...........
   ...00...0..
   ..0..000...
   ...........
   ...00...0..
   ..0..000...
   ...........
   ...........
   ...........`,
);

const CHEST = `
  ...........
  ...........
  ..0000000..
  .011111110.
  .011111110.
  .022232220.
  .011131110.
  .011111110.
  .022222220.
  .000000000.
  ...........`;

export const TREASURE_CHEST = drawnSprite(
  "labyrinth treasure",
  [0x2a1a0c, 0xb5651d, 0xf7d838, 0xffffff],
  CHEST,
);
export const FAKE_CHEST = drawnSprite(
  "labyrinth fake",
  [0x22242a, 0x77706a, 0xa9a59c, 0x22242a],
  CHEST,
);

export const GRENADE = drawnSprite(
  "labyrinth grenade",
  [0x14161c, 0x8f98a8, 0xe0c080, 0xff7a2e],
  `........3..
   ......22.3.
   .....2.....
   ....111....
   ...00000...
   ..0010000..
   ..0100000..
   ..0000000..
   ..0000000..
   ...00000...
   ...........`,
);

export const LOOKING_GLASS = drawnSprite(
  "labyrinth mirror",
  [0xd9a441, 0xa8dcf0, 0xffffff],
  `...........
   ....000....
   ...01110...
   ..0112110..
   ..0121110..
   ..0111210..
   ..0112110..
   ...01110...
   ....000....
   ...00000...
   ...........`,
);

export const WAY_OUT = drawnSprite(
  "labyrinth exit",
  [0x8ce060],
  `...........
   ...........
   .....0.....
   .....00....
   .0000000...
   .00000000..
   .0000000...
   .....00....
   .....0.....
   ...........
   ...........`,
);

const WALKER = `
  ....000....
  ...01110...
  ..0111110..
  ...02220...
  ...02220...
  ..0111110..
  .021111120.
  ..0111110..
  ...01010...
  ...01010...
  ....0.0....`;

/** In the order of the seats' named colours. */
const CLOAKS = [0xf7d838, 0xff8cc6, 0x8ce060, 0xff9738, 0x38d5e8, 0xf7575f, 0x45b954, 0xb86ef7];

export function walker(seat: number): Sprite {
  return drawnSprite(
    `labyrinth walker ${seat}`,
    [0x14161c, CLOAKS[seat] ?? 0xffffff, 0xf6cfa4],
    WALKER,
  );
}
