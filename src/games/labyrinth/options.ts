import { readSize, type Size, writeSize } from "../../common/size.ts";
import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { Ranking } from "../../kernel/game.ts";
import type { IntegerOption, OptionSpec } from "../../kernel/options.ts";
import { MAX_SIDE, MIN_SIDE } from "./spots.ts";

export type LabyrinthOptions = {
  readonly preset: "classic" | "treasure";
  /** Such as "5x5". */
  readonly size: string;
  readonly rivers: number;
  readonly riverLength: number;
  /** Pairs of them. */
  readonly pits: number;
  readonly fakes: number;
  readonly start: "chosen" | "random";
  readonly practice: "off" | "on";
};

export const sizeOf = (size: string): Size => readSize(size, MIN_SIDE, MAX_SIDE);

const count = (
  label: string,
  description: string,
  range: Pick<IntegerOption, "min" | "default" | "max">,
): IntegerOption => ({ kind: "integer", label, description, ...range });

export const OPTIONS: OptionSpec<LabyrinthOptions> = {
  preset: {
    kind: "choice",
    label: "Preset",
    description: "Which rules to play by",
    default: "classic",
    choices: ["classic", "treasure"],
    notes: {
      classic: "Rivers and pits. The first to draw the map wins",
      treasure: "Walls, grenades and a mirror too. Carry the treasure out to win",
    },
  },
  size: {
    kind: "text",
    label: "Size",
    description: "Columns and rows",
    placeholder: "WxH",
    default: "5x5",
    steps: ["4x4", "5x5", "6x6", "7x7", "8x8"],
    normalize: (text) => writeSize(sizeOf(text)),
  },
  rivers: count("Rivers", "How many rivers there are", { min: 0, default: 2, max: 9 }),
  riverLength: count("River length", "Cells in each river", { min: 2, default: 4, max: 9 }),
  pits: count("Pits", "How many pairs of pits there are", { min: 0, default: 2, max: 9 }),
  fakes: {
    ...count("Fakes", "How many false treasures there are", { min: 0, default: 1, max: 3 }),
    onlyWhen: { preset: "treasure" },
  },
  start: {
    kind: "choice",
    label: "Start",
    description: "Where players begin",
    default: "chosen",
    choices: ["chosen", "random"],
    notes: {
      chosen: "Each player chooses a cell to start on",
      random: "Nobody is told where they start",
    },
  },
  practice: {
    kind: "choice",
    label: "Practice",
    description: "Shows the map throughout, and keeps no score",
    default: "off",
    choices: ["off", "on"],
  },
};

/** What everyone knows of the map, apart from its size. */
export function describeFeatures({ rivers, riverLength, pits }: LabyrinthOptions): string {
  const water = rivers === 0 ? "no rivers" : `${counted(rivers, "river")} of ${riverLength}`;
  return `${water}, ${pits === 0 ? "no pits" : `${counted(pits, "pair")} of pits`}`;
}

// Past these shares of the board, fair maps are too rare to be found at once.
const MOST_IN_ONE_RIVER = 0.4;
const MOST_WATER = 0.5;
const MOST_FILLED = 0.8;
/** The mirror, the arsenal and the real treasure. */
const HUNT_CELLS = 3;

/** Throws a UserError that says what to change, if no fair map can be promised. */
export function checkRoom(options: LabyrinthOptions): void {
  const { preset, size, rivers, riverLength, pits, fakes } = options;
  const { width, height } = sizeOf(size);
  const check = (what: string, needed: number, share: number, fewer: string): void => {
    const room = Math.floor(width * height * share);
    if (needed <= room) return;
    throw new UserError(`${what} would take ${needed} cells; ${size} allows ${room}. Try ${fewer}`);
  };
  const water = rivers * riverLength;
  if (rivers > 0) check("one river", riverLength, MOST_IN_ONE_RIVER, "shorter rivers");
  check("the rivers", water, MOST_WATER, "fewer or shorter rivers");
  check("the rivers and pits", water + 2 * pits, MOST_FILLED, "fewer rivers or pits");
  if (preset === "classic") return;
  const everything = water + 2 * pits + HUNT_CELLS + fakes;
  check("the treasure hunt", everything, 1, "fewer rivers, pits or fakes");
}

export function ranking(options: LabyrinthOptions): Ranking | null {
  const { preset, size, fakes, start, practice } = options;
  if (practice === "on") return null;
  const parts = [preset, size, describeFeatures(options)];
  if (preset === "treasure") parts.push(counted(fakes, "fake"));
  if (start === "random") parts.push("random start");
  return { table: parts.join(", "), by: "score" };
}
