// Finds a size that the words fit, or says why they do not fit the one that was asked for.

import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { Rng } from "../../kernel/rng.ts";
import { DIRECTIONS, type Direction, STEPS } from "../directions.ts";
import { quoted, someOf } from "../excerpts.ts";
import { LIMITS } from "../limits.ts";
import type { KeyedPuzzle } from "../puzzle.ts";
import { compose, type Failure, type Plan } from "./compose.ts";
import type { Entry } from "./lettering.ts";
import { longestLine, type Mask, type ShapeName, shapeMask } from "./shapes.ts";

/** The request made sense, but there is no such grid, or none was found. */
export class DoesNotFit extends UserError {
  override name = "DoesNotFit";
}

const COMFORTABLE_SHARE = 0.55;
const SMALLEST_SIDE = 7;
const MOST_SIZES_TRIED = 12;
// A second or two of searching, and more for long lists.
const BASE_EFFORT = 60_000_000;
const EFFORT_PER_LETTER = 4000;

const countLetters = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { letters }) => sum + letters.length, 0);

export const reach = (mask: Mask, directions: readonly Direction[]): number =>
  longestLine(
    mask,
    directions.map((direction) => STEPS[direction]),
  );

const sizeName = (mask: Mask): string => `${mask[0]?.length ?? 0}x${mask.length}`;

function maxEffort({ hosts }: Plan): number {
  return BASE_EFFORT + EFFORT_PER_LETTER * countLetters(hosts);
}

/** Tries ever larger squares. Gives the side of the first that works, or how the last one failed. */
function grow(
  plan: Plan,
  shape: ShapeName,
  rng: Rng,
): { side: number; made: KeyedPuzzle | Failure } {
  const cellsWanted =
    countLetters(plan.hosts) / COMFORTABLE_SHARE + (plan.message?.letters.length ?? 0) / 2;
  const longest = Math.max(...plan.hosts.map(({ letters }) => letters.length));
  let side = Math.max(SMALLEST_SIDE, longest, Math.floor(Math.sqrt(cellsWanted)));
  let made: KeyedPuzzle | Failure = {
    unplaced: plan.hosts.map(({ typed }) => typed),
    cellsShort: 0,
  };
  for (let tries = 0; side <= LIMITS.madeSide && tries < MOST_SIZES_TRIED; side++) {
    const mask = shapeMask(shape, side, side);
    const isRoomy = mask.flat().filter(Boolean).length >= cellsWanted || side === LIMITS.madeSide;
    if (!isRoomy || reach(mask, plan.directions) < longest) continue;
    made = compose(plan, mask, { maxEffort: maxEffort(plan), mayPack: false }, rng);
    if ("grid" in made) break;
    side += Math.floor((side * tries++) / 20);
  }
  return { side, made };
}

/** Says why the cells that the words leave cannot be filled. More room would not help with that. */
function cannotFill({ entries, message, filler }: Plan): DoesNotFit {
  const singles = new Set(entries.flatMap(({ letters }) => (letters.length === 1 ? letters : [])));
  const isWord = (letter: string): boolean => singles.has(letter);
  if ([...filler.letters, ...filler.spares].every(isWord)) {
    return new DoesNotFit(
      "every letter that could fill the grid is a word of the list. Add a longer word with other letters, or use a --size with one cell for each word.",
    );
  }
  const cause = "the rest of the grid cannot be filled without repeating a word";
  return new DoesNotFit(
    message
      ? `${cause}. Change the --message, or add a word with other letters.`
      : `${cause}. Add a word with other letters.`,
  );
}

const lacksRoom = ({ unplaced, cellsShort }: Failure): boolean =>
  unplaced.length > 0 || cellsShort > 0;

function explain({ unplaced, cellsShort }: Failure, where: string): string {
  if (unplaced.length > 0) {
    const verb = unplaced.length === 1 ? "does" : "do";
    return `${counted(unplaced.length, "word")} ${verb} not fit in ${where}: ${someOf(unplaced, 3)}`;
  }
  return `the message needs ${counted(cellsShort, "more cell")} than the words leave in ${where}`;
}

/** `shape` is what the mask was made from. */
export function composeInMask(
  plan: Plan,
  mask: Mask,
  shape: ShapeName | Mask,
  rng: Rng,
): KeyedPuzzle {
  const room = reach(mask, plan.directions);
  const tooLong = plan.hosts.find(({ letters }) => letters.length > room);
  const made = tooLong
    ? null
    : compose(plan, mask, { maxEffort: maxEffort(plan), mayPack: true }, rng);
  if (made && "grid" in made) return made;
  if (made && !lacksRoom(made)) throw cannotFill(plan);
  const cause = made
    ? explain(made, sizeName(mask))
    : `${quoted(tooLong?.typed ?? "")} has ${tooLong?.letters.length} letters, but the longest line in ${sizeName(mask)} has ${room}`;
  const roomier = typeof shape === "string" ? grow(plan, shape, rng) : null;
  const larger =
    roomier && "grid" in roomier.made ? `--size ${roomier.side}x${roomier.side}` : "a larger grid";
  const others = [
    plan.hosts.length > 1 && "--pick fewer words",
    made && plan.directions.length < DIRECTIONS.length && "allow more --directions",
    made && plan.message && "shorten the --message",
  ];
  throw new DoesNotFit(`${cause}. ${[`Use ${larger}`, ...others].filter(Boolean).join(", or ")}.`);
}

export function composeAtAnySize(plan: Plan, shape: ShapeName, rng: Rng): KeyedPuzzle {
  const { made } = grow(plan, shape, rng);
  if ("grid" in made) return made;
  if (!lacksRoom(made)) throw cannotFill(plan);
  const culprit = plan.message ? "the list or the message" : "the list";
  throw new DoesNotFit(`${explain(made, "any grid")}. Change ${culprit}.`);
}
