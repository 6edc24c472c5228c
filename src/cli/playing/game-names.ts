// Games as they are named on the command line.

import { existsSync } from "node:fs";
import { REGISTRY } from "../../catalog.ts";
import { alternatives } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { ListedGame } from "../../kernel/registry.ts";

const GAME_NAMES = alternatives(REGISTRY.games.map((game) => game.id));

export const GAME_OR_FILE = `${GAME_NAMES}, or a .liscript file`;

export function findGame(name: string): ListedGame | undefined {
  return REGISTRY.games.find((game) => game.id === name.toLowerCase().replace(/[ _-]/g, ""));
}

export function gameNamed(name: string, choices: string): ListedGame {
  const game = findGame(name);
  if (game) return game;
  throw new UserError(`there is no game "${name}"; choose ${choices}`);
}

/** A built-in game's name wins over a file's. */
export function namesCartridge(name: string): boolean {
  return !findGame(name) && (/\.liscript$/i.test(name) || existsSync(cartridgePath(name)));
}

/** `new catch` writes catch.liscript, so `catch` stands for that unless it is a file itself. */
export function cartridgePath(name: string): string {
  const completed = `${name}.liscript`;
  return name !== "-" && !existsSync(name) && existsSync(completed) ? completed : name;
}
