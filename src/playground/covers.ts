// The pictures on the arcade's cards, which are moments of real matches. The build plays those, so the
// first page needs no game's code.
import { frameOn } from "../arcade/playback.ts";
import { REGISTRY } from "../catalog.ts";
import { seatBots, tickWithBots } from "../kernel/bots.ts";
import type { GridPanel } from "../kernel/frame.ts";
import { applyInputs, type Match, startMatch } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";
import { readTypedMoves } from "../kernel/typed-moves.ts";

interface Scene {
  readonly seed?: number;
  /** The game's bot plays during the ticks. */
  readonly hasBots?: boolean;
  readonly options?: OptionValues;
  /** Typed moves, each by whoever's turn it is; a number of ticks; or a seat with its moves or its line of text. */
  readonly script?: readonly (string | number | { seat: number; moves?: string; text?: string })[];
  /** The grid's name, if it is not the first. */
  readonly grid?: string;
  readonly crop?: readonly [x: number, y: number, width: number, height: number];
}

const SCENES: Readonly<Record<string, Scene>> = {
  snake: { hasBots: true, seed: 3, options: { size: "9x5", length: 11 }, script: [9] },
  tetris: {
    hasBots: true,
    seed: 5,
    options: { mode: "ultra" },
    script: [99],
    grid: "well",
    crop: [0, 15, 10, 6],
  },
  wordsearch: {
    options: {
      puzzle: "KRTWNAEOD\nSFOLDPLBI\nEAHMRCTYR\nNWPLAYEGG\nTIBAEVRUC\n\nfold\nplay\ngrid\nyet",
    },
    script: [
      { seat: 0, text: "fold B2" },
      { seat: 0, text: "grid I4" },
    ],
  },
  labyrinth: {
    seed: 3,
    options: { size: "5x3", rivers: 1, pits: 1, practice: "on", preset: "treasure", fakes: 0 },
    script: [{ seat: 0, text: "A1" }],
    grid: "map",
  },
  sokoban: { options: { level: 3 }, script: ["rrrd"], crop: [0, 1, 8, 5] },
  mines: { seed: 4, script: ["e5"], crop: [0, 2, 9, 5] },
  2048: { script: ["ldrd*40"], crop: [0, 2, 4, 2] },
  four: { script: ["4 4 3 5 5 3 2 4 6 5 4 3"], crop: [0, 3, 7, 4] },
  cycles: {
    seed: 5,
    script: [
      ...[26, { seat: 0, moves: "up" }, { seat: 1, moves: "down" }],
      ...[2, { seat: 0, moves: "right" }, { seat: 1, moves: "left" }, 3],
    ],
    crop: [8, 6, 14, 8],
  },
  dice: { script: [{ seat: 0, text: "3 4" }], crop: [5, 0, 5, 4] },
};

function played(
  match: Match,
  step: NonNullable<Scene["script"]>[number],
  hasBots?: boolean,
): Match {
  const { game } = match;
  if (typeof step === "number") {
    const bots = seatBots(match, hasBots ? "all" : "opponents");
    return Array.from({ length: step }).reduce<Match>((now) => tickWithBots(now, bots), match);
  }
  const { seat, moves = "", text } = typeof step === "string" ? { moves: step } : step;
  const actions = text ? [{ kind: "text", text } as const] : readTypedMoves(moves, game.controls);
  if ("problem" in actions) throw new Error(`The cover of ${game.title}: ${actions.problem}`);
  return actions.reduce(
    (now, action) => applyInputs(now, [{ ...action, seat: seat ?? game.turn?.(now.state) ?? 0 }]),
    match,
  );
}

function cropped(
  grid: GridPanel,
  crop: Scene["crop"] = [0, 0, grid.width, grid.height],
): GridPanel {
  const [x, y] = crop;
  const [width, height] = [Math.min(crop[2], grid.width - x), Math.min(crop[3], grid.height - y)];
  const cells = Array.from({ length: height }, (_, row) => {
    const start = (y + row) * grid.width + x;
    return grid.cells.slice(start, start + width);
  }).flat();
  return { ...grid, width, height, cells, rulers: undefined, texts: undefined };
}

/** By a game's id. */
export async function makeCovers(): Promise<Record<string, GridPanel>> {
  const covers: Record<string, GridPanel> = {};
  for (const { id, load } of REGISTRY.games) {
    const { seed = 1, hasBots, options, script = [], grid: name, crop } = SCENES[id] ?? {};
    const first = startMatch(await load(), { seed, options });
    const match = script.reduce<Match>((now, step) => played(now, step, hasBots), first);
    const grids = frameOn(match).panels.filter((panel) => panel.kind === "grid");
    const grid = grids.find((each) => each.name === name) ?? grids[0];
    if (grid) covers[id] = cropped(grid, crop);
  }
  return covers;
}
