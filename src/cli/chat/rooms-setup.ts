// What every chat room gets: its games, its examples, its limits, the clock and chance.

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { loadCartridge } from "../../cartridge/cartridge.ts";
import { REGISTRY } from "../../catalog.ts";
import { UserError } from "../../common/user-error.ts";
import type { BotSetup } from "../../hosts/chat/connection.ts";
import { SYSTEM_CLOCK } from "../../hosts/embed/platform.ts";
import type { Game } from "../../kernel/game.ts";
import { startMatch } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { loadGames, loadRules, type Registry } from "../../kernel/registry.ts";
import { MAX_SEED } from "../../kernel/rng.ts";
import { createCompiler } from "../../liscript/running.ts";
import type { ChatGame } from "../../rooms/setup.ts";
import { examplePath } from "../package-files.ts";
import { readCartridge } from "../playing/cartridge-file.ts";
import type { BotConfig } from "./bot-config.ts";

const example = (name: string): string => readFileSync(examplePath(name), "utf8");

/** By a game's id, the defaults that suit a chat better than its own. */
const CHAT_DEFAULTS: Readonly<Record<string, OptionValues>> = {
  // A start that is chosen in a channel is no secret.
  labyrinth: { start: "random" },
  wordsearch: { size: "10x10" },
};

const suitsChat = ({ clock, controls }: Game): boolean => !clock && controls.text !== undefined;

async function builtInGames(registry: Registry): Promise<ChatGame[]> {
  const games = (await loadGames(registry))
    .filter(suitsChat)
    .map((game) => ({ name: game.id, game, defaults: CHAT_DEFAULTS[game.id] }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  // A game's first start builds its tables, and no room should have to wait for that.
  for (const { game, defaults } of games) startMatch(game, { seed: 0, options: defaults });
  return [...games, { name: "nim", game: loadCartridge(example("nim"), "nim.liscript") }];
}

async function operatorsGame(path: string): Promise<ChatGame> {
  const game = await readCartridge(path);
  if (!suitsChat(game))
    throw new UserError(`${path} cannot be played in a chat, which needs on-text and no on-tick`);
  return { name: parse(path).name.toLowerCase().replace(/\s+/g, "-"), game };
}

async function operatorsGames(paths: readonly string[]): Promise<ChatGame[]> {
  const games: ChatGame[] = [];
  for (const path of paths) {
    const game = await operatorsGame(path);
    if (games.some(({ name }) => name === game.name))
      throw new UserError(`${path}: another cartridge is called ${game.name} too; rename one`);
    games.push(game);
  }
  return games;
}

export async function roomsSetup(
  { prefix, limits, cartridges }: BotConfig,
  registry = REGISTRY,
): Promise<BotSetup["rooms"]> {
  const builtIn = await builtInGames(registry);
  const own = await operatorsGames(cartridges);
  const games = [...builtIn.filter(({ name }) => own.every((game) => game.name !== name)), ...own];
  return {
    prefix,
    limits: { ...limits, memoryBytes: limits.memoryMegabytes * 2 ** 20 },
    games,
    examples: new Map([["labyrinth", example("labyrinth")]]),
    clock: SYSTEM_CLOCK,
    compiler: createCompiler(),
    // A match goes on under the rules that it began with, even if its file has changed since.
    gameOf: await loadRules(
      registry,
      [...builtIn, ...own].map(({ game }) => game),
    ),
    newSeed: () => randomInt(MAX_SEED + 1),
  };
}
