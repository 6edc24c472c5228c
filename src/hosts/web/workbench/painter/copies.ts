// A new sprite or level begins as a copy of one, written after it under a name of its own.
import { LIMITS } from "../../../../cartridge/limits.ts";
import type { Survey } from "../editor/handles.ts";
import {
  headOf,
  type LevelLiteral,
  levelsAmong,
  type Paintable,
  type SpriteLiteral,
} from "./literals.ts";
import type { Edit } from "./sketches.ts";

/** Room for a space and the highest number of a level. */
const LONGEST_ENDING = 5;

function numbered(stem: string, isTaken: (name: string) => boolean): string {
  let number = 2;
  while (isTaken(stem + number)) number++;
  return stem + number;
}

function levelCopy(
  { call, name, map }: LevelLiteral,
  { source, expressions }: Survey,
): Edit | undefined {
  if (!call.parent || headOf(call.parent) !== "list") return undefined;
  const taken = new Set(levelsAmong(expressions).map((level) => level.name));
  const stem = name.replace(/ \d+$/, "").slice(0, LIMITS.nameLength - LONGEST_ENDING) || "Level";
  const line = source.slice(source.lastIndexOf("\n", call.from) + 1, call.from);
  const indent = line.trim() === "" ? line : "  ";
  const insert = `\n\n${indent}(level "${numbered(`${stem} `, (each) => taken.has(each))}" "${map.text}")`;
  return { from: call.to, to: call.to, insert };
}

function spriteCopy(
  { call, name }: SpriteLiteral,
  { source, definitionOf }: Survey,
): Edit | undefined {
  if (name === "" || !call.parent || call.parent.parent) return undefined;
  const newName = numbered(`${name.replace(/-\d+$/, "")}-`, (each) => !!definitionOf(each));
  const { to } = call.parent;
  return { from: to, to, insert: `\n\n(def ${newName} ${source.slice(call.from, call.to)})` };
}

/** Undefined where it is unclear where a copy would belong. */
export function copyOf(literal: Paintable, survey: Survey): Edit | undefined {
  return literal.kind === "level" ? levelCopy(literal, survey) : spriteCopy(literal, survey);
}
