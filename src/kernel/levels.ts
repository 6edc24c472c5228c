// A level as a player names it.
import { UserError } from "../common/user-error.ts";
import type { Level } from "./game.ts";

/** Its number, from that or from its name. A part of a name is enough, if only one has it. Throws a UserError. */
export function readLevel(levels: readonly Level[], typed: string): number {
  const plain = (name: string): string =>
    name
      .toLowerCase()
      .replace(/[\s_-]+/g, " ")
      .trim();
  const numbers = (fits: (name: string) => boolean): number[] =>
    levels.flatMap(({ name }, index) => (fits(plain(name)) ? index + 1 : []));
  const wanted = plain(typed);
  if (/^\d+$/.test(typed) && levels[Number(typed) - 1]) return Number(typed);
  const [exact] = numbers((name) => name === wanted);
  const [partial, ...others] = numbers((name) => name.includes(wanted));
  const found = exact ?? (others.length === 0 ? partial : undefined);
  if (found) return found;
  const advice = `give a number from 1 to ${levels.length}, or a name such as "${levels[0]?.name}"`;
  throw new UserError(
    `"${typed}" is ${partial ? "in the names of several levels" : "no level"}; ${advice}`,
  );
}
