import { UserError } from "../common/user-error.ts";

/** In the reading order of the neighbours they point to, so opposites mirror each other. */
export const DIRECTIONS = ["NW", "N", "NE", "W", "E", "SW", "S", "SE"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** How far one step moves: rows down, then columns right. */
export const STEPS: Readonly<Record<Direction, readonly [rows: number, cols: number]>> = {
  NW: [-1, -1],
  N: [-1, 0],
  NE: [-1, 1],
  W: [0, -1],
  E: [0, 1],
  SW: [1, -1],
  S: [1, 0],
  SE: [1, 1],
};

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[DIRECTIONS.length - 1 - DIRECTIONS.indexOf(direction)] as Direction;
}

/** Whether the direction leads to cells that come earlier in reading order. */
export function runsBackward(direction: Direction): boolean {
  return DIRECTIONS.indexOf(direction) < DIRECTIONS.length / 2;
}

/** Whether a palindrome that runs this way is also found, and listed, running forward. */
export function mirrorsAnother(direction: Direction, sought: readonly Direction[]): boolean {
  return runsBackward(direction) && sought.includes(opposite(direction));
}

/** The direction that is given for a word of one letter, which has none of its own. */
export function nominalDirection(sought: readonly Direction[]): Direction | undefined {
  return sought.includes("E") ? "E" : sought[0];
}

export const DIFFICULTIES = {
  easy: ["E", "S"],
  medium: ["NE", "E", "S", "SE"],
  hard: DIRECTIONS,
} as const satisfies Record<string, readonly Direction[]>;

export type Difficulty = keyof typeof DIFFICULTIES;

const GROUPS = new Map<string, readonly Direction[]>([
  ["all", DIRECTIONS],
  ["horizontal", ["E", "W"]],
  ["vertical", ["N", "S"]],
  ["diagonal", ["NE", "SE", "SW", "NW"]],
  ["forward", DIFFICULTIES.medium],
]);

/** Reads a list such as "E,S,diagonal". */
export function parseDirections(text: string): Direction[] {
  const chosen = text
    .trim()
    .split(/[\s,]+/)
    .flatMap((name) => {
      const meant =
        GROUPS.get(name.toLowerCase()) ?? DIRECTIONS.find((each) => each === name.toUpperCase());
      if (meant !== undefined) return meant;
      const groups = [...GROUPS.keys()].join(", ");
      throw new UserError(
        `"${name}" is not a direction; use N, NE, E, SE, S, SW, W, NW, ${groups}`,
      );
    });
  return DIRECTIONS.filter((direction) => chosen.includes(direction));
}
