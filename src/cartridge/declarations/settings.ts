// What can differ from one match of a cartridge to the next: its level, its options and its board's size.
import { alternatives, graphemes } from "../../common/text.ts";
import { LEVEL_OPTION } from "../../kernel/game.ts";
import type { OptionDefinition, OptionValues } from "../../kernel/options.ts";
import { FIRST_EDITION } from "../../liscript/tooling.ts";
import { asList, isFunction, isList, itemsOf, sketch, Text } from "../../liscript/values.ts";
import { BadResult } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { BLANK, offsetOfCell } from "../notation/level.ts";
import type { Program } from "../program.ts";
import type { Board } from "../spots.ts";
import { type DeclaredLevel, LEVEL } from "../words/level-words.ts";
import { OPTION } from "../words/option-words.ts";
import { layerOf, type SpriteLayer } from "../words/sprite-words.ts";
import { declaredList, isCount, refuseDuplicates, wrong } from "./expect.ts";

/** How each character of a level looks, from the bottom up. */
export type Legend = ReadonlyMap<string, readonly SpriteLayer[]>;

export interface Settings {
  /** Empty in a game without levels. */
  readonly levels: readonly DeclaredLevel[];
  readonly legend: Legend | undefined;
  readonly options: Readonly<Record<string, OptionDefinition>>;
  readonly defaults: OptionValues;
  /** Throws a CartridgeError. */
  boardFor(settings: OptionValues, players: number): Board;
}

function readLegend(program: Program): Legend | undefined {
  const value = program.handler("legend");
  if (value === undefined) return undefined;
  const wanted =
    'characters and their sprites in turn, as in (list "#" wall "*" (list goal crate))';
  const items = isList(value) ? itemsOf(value) : wrong(program, "legend", wanted);
  const legend = new Map<string, SpriteLayer[]>();
  for (let index = 0; index < items.length; index += 2) {
    const [character = null, sprites = false] = items.slice(index, index + 2);
    const layers = itemsOf(asList(sprites)).map(layerOf);
    const isCharacter = character instanceof Text && graphemes(character.value).length === 1;
    if (!isCharacter || !layers.every((layer) => layer !== undefined))
      throw program.errorAbout("legend", `legend must be ${wanted}; look at ${sketch(character)}`);
    legend.set(character.value, layers);
  }
  return legend;
}

function checkCharacters(program: Program, { text, map }: DeclaredLevel, legend: Legend): void {
  for (const row of map.rows) {
    const x = row.cells.findIndex((cell) => cell !== BLANK && !legend.has(cell));
    if (x < 0) continue;
    const known = alternatives([...legend.keys()].map((character) => `"${character}"`));
    const message = `"${row.cells[x]}" is not in the legend; use a space, ${known}`;
    throw program.errorInString({ text, offset: offsetOfCell(row, x) }, "levels", message);
  }
}

function readLevels(program: Program, legend: Legend | undefined): DeclaredLevel[] {
  const shape = { most: LIMITS.levels, example: '(list (level "First" "#@ .#"))' };
  const levels = declaredList(program, "levels", shape, (item) => LEVEL.meaningOf(item)) ?? [];
  if (legend) for (const level of new Set(levels)) checkCharacters(program, level, legend);
  return levels;
}

function readOptions(program: Program, levelCount: number): Settings["options"] {
  const example = `(list (option 'size "How large it is" '(small large)))`;
  const shape = { most: LIMITS.options, example };
  const declared = declaredList(program, "options", shape, (item) => OPTION.meaningOf(item)) ?? [];
  refuseDuplicates(
    program,
    "options",
    declared.map(({ name }) => name),
  );
  const level: OptionDefinition = {
    kind: "integer",
    label: "Level",
    description: "Which level to play",
    default: 1,
    min: 1,
    max: levelCount,
  };
  return {
    ...(levelCount > 0 && { [LEVEL_OPTION]: level }),
    ...Object.fromEntries(declared.map(({ name, definition }) => [name, definition])),
  };
}

const A_SIDE = `a whole number from 1 to ${LIMITS.side}`;

/** Undefined where the cartridge leaves it to its levels. */
function side(
  program: Program,
  name: string,
  settings: OptionValues,
  players: number,
): number | undefined {
  const value = program.handler(name);
  if (value === undefined || isCount(value, LIMITS.side)) return value;
  if (program.edition === FIRST_EDITION || !isFunction(value)) wrong(program, name, A_SIDE);
  return program.ask({ name, players, settings, said: [], drawingsMade: 0 }, [players], (size) => {
    if (isCount(size, LIMITS.side)) return size;
    throw new BadResult(`must give ${A_SIDE}, but gave ${sketch(size)}`);
  });
}

/** Throws a CartridgeError. */
export function readSettings(program: Program): Settings {
  const legend = readLegend(program);
  const levels = readLevels(program, legend);
  const options = readOptions(program, levels.length);
  const defaults = Object.entries(options).map(([name, option]) => [name, option.default]);
  const boardFor = (settings: OptionValues, players: number): Board => {
    const level = levels[Number(settings[LEVEL_OPTION]) - 1];
    return {
      width: side(program, "width", settings, players) ?? (level?.map.width as number),
      height: side(program, "height", settings, players) ?? (level?.map.height as number),
    };
  };
  return { levels, legend, options, defaults: Object.fromEntries(defaults), boardFor };
}
