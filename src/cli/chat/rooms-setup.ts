// What every chat room gets: its games, its examples, its limits, the clock and chance.
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { CARTRIDGE_ID } from "../../cartridge/about.ts";
import { loadCartridge } from "../../cartridge/cartridge.ts";
import { UserError } from "../../common/user-error.ts";
import { labyrinth } from "../../games/labyrinth/labyrinth.ts";
import { wordsearch } from "../../games/wordsearch/wordsearch.ts";
import type { BotSetup } from "../../hosts/chat/connection.ts";
import { SYSTEM_CLOCK } from "../../hosts/embed/platform.ts";
import type { Game } from "../../kernel/game.ts";
import { gameOf, type Replay } from "../../kernel/replay.ts";
import { MAX_SEED } from "../../kernel/rng.ts";
import { createCompiler } from "../../liscript/compiler/compiler.ts";
import type { ChatGame } from "../../rooms/setup.ts";
import { examplePath } from "../package-files.ts";
import { readCartridge } from "../playing/cartridge-file.ts";
import type { BotConfig } from "./bot-config.ts";

const example = (name: string): string => readFileSync(examplePath(name), "utf8");

function builtInGames(): ChatGame[] {
  return [
    // A start that is chosen in a channel is no secret.
    { name: "labyrinth", game: labyrinth, defaults: { start: "random" } },
    { name: "wordsearch", game: wordsearch, defaults: { size: "10x10" } },
    { name: "nim", game: loadCartridge(example("nim"), "nim.liscript") },
  ];
}

async function operatorsGame(path: string): Promise<ChatGame> {
  const game = await readCartridge(path);
  if (game.clock || game.controls.text === undefined)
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

/** A match goes on under the rules that it began with, even if its file has changed since. */
function gameOfReplay(replay: Replay, games: readonly Game[]): Game {
  if (replay.game !== CARTRIDGE_ID) return gameOf(replay, games);
  const same = games.find((game) => "source" in game && game.source === replay.material);
  return gameOf(replay, [same ?? loadCartridge(replay.material ?? "")]);
}

export async function roomsSetup({
  prefix,
  limits,
  cartridges,
}: BotConfig): Promise<BotSetup["rooms"]> {
  const builtIn = builtInGames();
  const own = await operatorsGames(cartridges);
  const games = [...builtIn.filter(({ name }) => own.every((game) => game.name !== name)), ...own];
  return {
    prefix,
    limits: { ...limits, memoryBytes: limits.memoryMegabytes * 2 ** 20 },
    games,
    examples: new Map([["labyrinth", example("labyrinth")]]),
    clock: SYSTEM_CLOCK,
    compiler: createCompiler(),
    gameOf: (replay) =>
      gameOfReplay(
        replay,
        [...builtIn, ...own].map(({ game }) => game),
      ),
    newSeed: () => randomInt(MAX_SEED + 1),
  };
}
