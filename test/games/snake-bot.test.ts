import { describe, expect, test } from "vitest";
import { samePoint } from "../../src/games/snake/board.ts";
import { MAPS } from "../../src/games/snake/maps.ts";
import {
  recordMatch,
  seatBots,
  snake,
  startMatch,
  tickWithBots,
  verifyReplay,
} from "../../src/index.ts";
import { play } from "../support/play.ts";
import { sweep } from "../support/sweep.ts";

const EDGES = ["solid", "wrap"];
const TICK_LIMIT = 200_000;

const start = (options, seed = 1) => startMatch(snake, { seed, options });
const isWon = (match) => match.outcome.winners.length === 1;
const share = ({ state }) => state.length / (state.length + state.floor + state.fruits.length);

/** Plays to the end, and throws if that never comes or the head enters the tail's cell. */
function finish(first, { ticksPerBot = Infinity, untilShare = Infinity } = {}) {
  let match = first;
  let bots = seatBots(match, "all");
  while (!match.outcome && share(match) < untilShare) {
    const { tail } = match.state;
    match = tickWithBots(match, bots);
    const where = () => `tick ${match.ticks} of ${JSON.stringify(match.setup)}`;
    const hasMoved = !match.state.crashedInto;
    if (hasMoved && samePoint(match.state.head, tail)) throw new Error(`Tail met at ${where()}`);
    if (match.ticks > TICK_LIMIT) throw new Error(`No end by ${where()}`);
    if (match.ticks % ticksPerBot === 0) bots = seatBots(match, "all");
  }
  return match;
}

describe("without walls and with an even side", () => {
  const sides = sweep([2, 3, 4, 5, 6], [2, 3, 4, 5, 6, 7, 8]);
  const sizes = sides
    .flatMap((width) => sides.map((height) => [width, height]))
    .filter(([width, height]) => (width * height) % 2 === 0);

  test.each(sizes)("it fills %ix%i from every length", (width, height) => {
    for (let length = 1; length < width * height; length++) {
      for (const edges of EDGES) {
        const options = { size: `${width}x${height}`, edges, length, fruits: 1 + (length % 5) };
        expect(isWon(finish(start(options, length))), JSON.stringify(options)).toBe(true);
      }
    }
  });

  test.each(["2x31", "31x2", "3x20", "20x3", "13x12", "12x13"])("it fills %s", (size) => {
    for (const edges of EDGES) expect(isWon(finish(start({ size, edges, length: 1 })))).toBe(true);
  });

  const SMALL = { size: "16x16", tour: 16_000, most: 7000 };
  const LARGE = { size: "30x30", tour: 200_000, most: 55_000 };

  test.each([sweep(SMALL, LARGE)])(
    "it fills $size in far fewer steps than a fixed tour's $tour",
    ({ size, most }) => {
      const match = finish(start({ size, edges: "solid", length: 1 }));
      expect(isWon(match)).toBe(true);
      expect(match.ticks).toBeLessThan(most);
    },
  );

  test.each(["8x8", "7x6", "6x7"])("a new bot can take over at any point on %s", (size) => {
    for (const ticksPerBot of [13, 29, 50]) {
      expect(isWon(finish(start({ size }, ticksPerBot), { ticksPerBot }))).toBe(true);
    }
  });

  test.each(EDGES)("it takes over from a person, with a turn waiting and %s edges", (edges) => {
    for (let seed = 1; seed <= 5; seed++) {
      const first = start({ size: "10x10", edges, length: 6 }, seed);
      expect(isWon(finish(play(first, 2, "down", 2, "right", 1, "down")))).toBe(true);
    }
  });
});

describe("with edges that wrap", () => {
  test("it goes through all four, and needs fewer steps than between solid ones", () => {
    const ways = new Set();
    const steps = { wrap: 0, solid: 0 };
    for (let seed = 1; seed <= 5; seed++) {
      for (const edges of EDGES)
        steps[edges] += finish(start({ size: "12x10", edges }, seed)).ticks;
      let match = start({ size: "12x10" }, seed);
      for (const bots = seatBots(match, "all"); !match.outcome; ) {
        const { x, y } = match.state.head;
        match = tickWithBots(match, bots);
        const { head, heading } = match.state;
        if (Math.abs(head.x - x) + Math.abs(head.y - y) > 1) ways.add(heading);
      }
    }
    expect(ways.size).toBe(4);
    expect(steps.wrap).toBeLessThan(0.95 * steps.solid);
  });

  test.each(["3x3", "3x9", "9x3", "5x5", "7x9", "11x7"])(
    "it fills %s, with two odd sides",
    (size) => {
      for (let seed = 1; seed <= sweep(5, 100); seed++) {
        const options = { size, length: 1 + (seed % 3), fruits: 1 + (seed % 5) };
        expect(isWon(finish(start(options, seed))), `seed ${seed}`).toBe(true);
      }
    },
  );

  test.each(["4x4", "4x9", "8x6", "10x10", "9x12"])("it fills %s on every seed", (size) => {
    for (let seed = 1; seed <= sweep(5, 200); seed++)
      expect(isWon(finish(start({ size, fruits: 1 + (seed % 5) }, seed))), `seed ${seed}`).toBe(
        true,
      );
  });
});

describe("elsewhere", () => {
  test("a game on pillars ends with most of the map covered", () => {
    expect(share(finish(start({ map: MAPS.pillars })))).toBeGreaterThan(0.9);
  });

  // The last fruits take most of a game's time, so these stop early.
  test.each(["gates", "rooms", "slalom"])("it is alive with half of %s covered", (name) => {
    expect(finish(start({ map: MAPS[name] }), { untilShare: 0.5 }).outcome).toBeNull();
  });

  test.each(["3x3", "3x9", "7x7", "11x9"])("it covers most of %s", (size) => {
    for (const edges of EDGES) {
      for (const fruits of [1, 3]) {
        expect(share(finish(start({ size, edges, fruits })))).toBeGreaterThan(0.7);
      }
    }
  });

  test.each([
    ["a corridor", "#####\n..>..\n#####"],
    ["a ring", ".>..\n.##.\n...."],
    ["dead ends", ".>....\n......\n#.##.#\n#.##.#"],
    ["two rings and a bridge", ".>.###...\n.#.....#.\n...###..."],
  ])("a game on %s ends", (_, map) => {
    for (const edges of EDGES) {
      for (let seed = 1; seed <= 5; seed++) {
        expect(finish(start({ map, edges, length: 1 }, seed)).outcome).not.toBeNull();
      }
    }
  });
});

test.each(["6x6", "5x5"])("its game on %s is an ordinary replay, the same each time", (size) => {
  const replay = recordMatch(finish(start({ size })));
  expect(() => verifyReplay(snake, replay)).not.toThrow();
  expect(recordMatch(finish(start({ size })))).toEqual(replay);
});
