// The words that make levels, and find things in them.
import { graphemes } from "../../common/text.ts";
import {
  allocate,
  BYTES,
  expectString,
  Fault,
  spend,
  spendOnItems,
} from "../../liscript/extending.ts";
import { type List, listOf, Pair, Text, type Value } from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import { BLANK, type LevelMap, readLevelMap } from "../notation/level.ts";
import { spotAt } from "../spots.ts";
import { ConstantKind, expectLine, firstItems, readNotation } from "./constants.ts";
import { levelNumber } from "./option-words.ts";
import { ofEdition, type Stage, type Word } from "./word.ts";

export interface DeclaredLevel {
  readonly name: string;
  readonly text: string;
  readonly map: LevelMap;
}

export const LEVEL = new ConstantKind<DeclaredLevel>("level");

/** Handlers ask for it several times in every step. */
let latest: { levels: Pair; number: number; level: DeclaredLevel | undefined } | undefined;

/** The level that is being played, in a game that has levels. */
export function presentLevel(stage: Stage): DeclaredLevel | undefined {
  const levels = stage.find("levels");
  if (!(levels instanceof Pair)) return undefined;
  if (levels !== latest?.levels && !LEVEL.meaningOf(levels.car)) return undefined;
  const number = levelNumber(stage);
  if (levels !== latest?.levels || number !== latest.number) {
    const level = LEVEL.meaningOf(firstItems(levels, LIMITS.levels)[number - 1]);
    latest = { levels, number, level };
  }
  return latest.level;
}

interface Found {
  readonly spots: List;
  readonly count: number;
}

function spotsIn({ rows, width }: LevelMap, characters: string): number[] {
  const wanted = new Set(graphemes(characters));
  const spots: number[] = [];
  for (const [y, { cells }] of rows.entries())
    for (let x = 0; x < width; x++) if (wanted.has(cells[x] ?? BLANK)) spots.push(spotAt(x, y));
  return spots;
}

const MOST_REMEMBERED = 16;

/** Handlers ask the same few questions of one level at every step. */
const remembered = { map: undefined as LevelMap | undefined, found: new Map<string, Found>() };

function find(map: LevelMap, characters: string): Found {
  const known = remembered.map === map ? remembered.found.get(characters) : undefined;
  if (known) return known;
  if (remembered.map !== map || remembered.found.size === MOST_REMEMBERED) remembered.found.clear();
  const spots = spotsIn(map, characters);
  const found = { spots: listOf(spots), count: spots.length };
  remembered.map = map;
  remembered.found.set(characters, found);
  return found;
}

function mapFor(given: Value | undefined, stage: Stage): LevelMap {
  if (given instanceof Text) return readNotation(given, stage.call, readLevelMap);
  const level = given === undefined ? presentLevel(stage) : LEVEL.expect(given);
  if (level) return level.map;
  throw new Fault("this game has no levels: define levels, or give spots-of a text as well");
}

function spotsOf([wanted, given]: readonly Value[], stage: Stage): List {
  const characters = expectString(wanted);
  if (characters.length > LIMITS.sentenceLength)
    throw new Fault("spots-of takes the characters to look for first, and then the text");
  const map = mapFor(given, stage);
  const { spots, count } = find(map, characters);
  // It costs the same whether it was remembered or not, so that replays agree.
  spend(characters.length);
  spendOnItems(map.width * map.height + count);
  allocate(count * BYTES.pair);
  return spots;
}

export const LEVEL_WORDS: readonly Word[] = ofEdition(2, [
  {
    usage: "(level name text)",
    summary: "A level for `levels`. Each line of the text is a row, and each character a cell.",
    run: (args, { call }) =>
      LEVEL.make(args, call, () => ({
        name: expectLine(args[0], "a name first"),
        text: expectString(args[1]),
        map: readNotation(args[1], call, readLevelMap),
      })),
  },
  {
    usage: "(spots-of characters [text])",
    summary:
      "The spots that have one of those characters, in reading order: in the level that is being played, or else in the text.",
    run: spotsOf,
  },
]);
