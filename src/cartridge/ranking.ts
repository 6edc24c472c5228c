// Which of a cartridge's results compete with each other.
import { fingerprint } from "../common/fingerprint.ts";
import { type Game, LEVEL_OPTION } from "../kernel/game.ts";
import { tokensOf, withoutMark } from "../liscript/tooling.ts";
import type { Declarations } from "./declarations/declarations.ts";
import type { Program } from "./program.ts";
import type { DeclaredLevel } from "./words/level-words.ts";

const DIGITS_IN_TABLE_NAME = 6;

/** Scores compete only under the same rules, but comments, spacing and an edition's mark are no rules. */
function rulesHash(source: string): string {
  const tokens = [...tokensOf(withoutMark(source).replaceAll("\r\n", "\n"))];
  const code = tokens.flatMap(({ kind, text }) => (kind === "comment" ? [] : text));
  return fingerprint(code).slice(0, DIGITS_IN_TABLE_NAME);
}

/** A level's table depends on nothing else in the file, so progress outlives edits to the rest and a new order. */
function levelHash({ map }: DeclaredLevel): string {
  return fingerprint(map.rows.map(({ cells }) => cells.join(""))).slice(0, DIGITS_IN_TABLE_NAME);
}

export function rankingFor(
  source: string,
  program: Program,
  { title, levels, defaults }: Declarations,
): Game["ranking"] {
  const hashes = new Map<DeclaredLevel | undefined, string>();
  const by = program.handler("score") === undefined ? "time" : "score";
  const countsMoves =
    by === "time" && levels.length > 0 && program.handler("on-tick") === undefined;
  return (options) => {
    const level = levels[Number(options[LEVEL_OPTION]) - 1];
    const hash = hashes.get(level) ?? (level ? levelHash(level) : rulesHash(source));
    hashes.set(level, hash);
    const changed = Object.keys(defaults)
      .filter((name) => name !== LEVEL_OPTION && options[name] !== defaults[name])
      .map((name) => `${name} ${options[name]}`);
    const heading = [level ? `${title}: ${level.name}` : title, ...changed].join(", ");
    return { table: `${heading} (${hash})`, by, ...(countsMoves && { fewest: "moves" }) };
  };
}
