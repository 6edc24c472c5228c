// The sprites and sounds of Snake and Labyrinth.
import { describe, expect, test } from "vitest";
import {
  labyrinth,
  seatBots,
  snake,
  startMatch,
  tickMatch,
  tickWithBots,
} from "../../src/index.ts";
import { classic, hunt, type } from "../support/labyrinth.ts";

const gridOf = ({ game, state }, name) =>
  game.view(state, 0).panels.find((panel) => panel.name === name);

describe("Snake", () => {
  const SIDE = 10;

  /** The snake's pixels, as "x,y", in one of the frames that lead in. */
  function pixelsOf(match, frame) {
    const { cells, width } = gridOf(match, "board");
    const pixels = cells.flatMap(({ layers = [] }, cell) =>
      layers
        .filter((layer) => layer.frame !== undefined)
        .flatMap(({ sprite }) =>
          [...sprite.frames[frame]].flatMap((pixel, index) => (pixel === "." ? [] : index)),
        )
        .map(
          (index) =>
            `${(cell % width) * SIDE + (index % SIDE)},${Math.floor(cell / width) * SIDE + Math.floor(index / SIDE)}`,
        ),
    );
    return new Set(pixels);
  }

  function isInOnePiece(pixels) {
    const reached = new Set([...pixels].slice(0, 1));
    for (const pixel of reached) {
      const [x, y] = pixel.split(",").map(Number);
      for (const across of [-1, 0, 1])
        for (const down of [-1, 0, 1])
          if (pixels.has(`${x + across},${y + down}`)) reached.add(`${x + across},${y + down}`);
    }
    return reached.size === pixels.size;
  }

  test("it stays in one piece and never jumps, round corners and as it grows", () => {
    let match = startMatch(snake, { seed: 1, options: { size: "6x6", edges: "solid", length: 3 } });
    const bots = seatBots(match, "all");
    for (let move = 0; move < 40; move++) {
      const before = pixelsOf(match, 9);
      match = tickWithBots(match, bots);
      const after = pixelsOf(match, 0);
      const changed = [...before, ...after].filter(
        (pixel) => before.has(pixel) !== after.has(pixel),
      );
      // A jump of one cell would change about 150.
      expect(changed.length, `move ${move}`).toBeLessThan(50);
      for (const frame of [0, 5, 9]) expect(isInOnePiece(pixelsOf(match, frame))).toBe(true);
    }
    expect(match.state.eaten).toBeGreaterThan(3);
    expect(match.sounds.count).toBe(match.state.eaten);
  });

  test("it lies still once it has crashed, and that is heard", () => {
    let match = startMatch(snake, { seed: 1, options: { size: "8x8", edges: "solid" } });
    while (!match.outcome) match = tickMatch(match);
    const layers = gridOf(match, "board").cells.flatMap(({ layers }) => layers);
    expect(layers.some(({ leadsIn }) => leadsIn)).toBe(false);
    expect(match.sounds.latest.at(-1)).toEqual({ effect: "lose" });
  });
});

describe("Labyrinth", () => {
  const looksAt = (grid, x, y) =>
    grid.cells[y * grid.width + x].layers.map(({ sprite, facing = "" }) =>
      `${sprite.id.replace("labyrinth ", "")} ${facing}`.trim(),
    );

  test("a river joins up and flows to its mouth, and a pit shows its pair", () => {
    const map = gridOf(classic({ practice: "on" }), "map");
    expect([1, 2, 3, 5].map((x) => looksAt(map, x, 1))).toEqual([
      ["water right 4.5", "current right"],
      ["water right,left 4.5"],
      ["water left,right 4.5", "current right"],
      ["water left 5.5", "whirlpool"],
    ]);
    expect([looksAt(map, 1, 5), looksAt(map, 7, 3)]).toEqual([["pit 1"], ["pit 1"]]);
  });

  test("an inner wall meets the border, and an exit points outward", () => {
    const map = gridOf(hunt({ practice: "on" }), "map");
    expect([looksAt(map, 0, 4), looksAt(map, 1, 4), looksAt(map, 5, 0)]).toEqual([
      ["wall up,down,right"],
      ["wall left,right"],
      ["exit up"],
    ]);
  });

  test("no mark is left as a letter", () => {
    const match = type(hunt({ practice: "on" }), "B1", "note A1 > B1 o C1 ~ A2 + B2 m C2 a A3 t");
    const grids = labyrinth.view(match.state, 0).panels.filter(({ kind }) => kind === "grid");
    const marked = grids.flatMap(({ cells }) => cells).filter(({ text }) => text);
    expect(marked.length).toBeGreaterThan(12);
    expect(
      marked.filter(({ layers }) => !layers[0]?.sprite || layers.some(({ text }) => text)),
    ).toEqual([]);
  });

  test("a mirror sounds like land, and a fake like the treasure", () => {
    const heardAt = (cell) => type(hunt(), cell).sounds.latest;
    expect(heardAt("B2")).toEqual(heardAt("B3"));
    expect(heardAt("C3")).toEqual(heardAt("A3"));
    expect(heardAt("A3")).toEqual([{ effect: "step" }, { effect: "coin" }]);
  });
});
