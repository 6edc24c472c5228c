// The game that a replay was made with. A replay names only an id: a module is the user's to name.
import { Option } from "commander";
import { loadGameOf, REGISTRY } from "../../catalog.ts";
import { blaming, UserError } from "../../common/user-error.ts";
import type { Game } from "../../kernel/game.ts";
import { rulesOf } from "../../kernel/registry.ts";
import type { Replay } from "../../kernel/replay.ts";
import { namesModule } from "../playing/game-names.ts";

export function gameModuleFlag(): Option {
  return new Option("--game <module>", "the replay's game, if that is in JavaScript or TypeScript");
}

/** `name` is the replay's, for messages. */
export async function gameOfReplay(replay: Replay, name: string, path?: string): Promise<Game> {
  const isOurs = [...REGISTRY.games, ...REGISTRY.families].some(({ id }) => id === replay.game);
  if (path === undefined) {
    if (isOurs) return blaming(name, () => loadGameOf(replay));
    throw new UserError(
      `${name}: this Playfold does not have "${replay.game}"; if it is a module that you trust, name its file with --game`,
    );
  }
  if (isOurs) throw new UserError(`${name} needs no --game, as Playfold has its game`);
  if (!namesModule(path)) throw new UserError(`--game: ${path} is not JavaScript or TypeScript`);
  const game = await (await import("./load-module.ts")).loadGameModule(path);
  if (game.id !== replay.game)
    throw new UserError(`${name} is a replay of "${replay.game}", and ${path} is "${game.id}"`);
  const versions = [game, ...(game.earlierRules ?? [])].map(({ rulesVersion }) => rulesVersion);
  if (versions.includes(replay.rulesVersion)) return rulesOf(game, replay);
  throw new UserError(
    `${name} needs version ${replay.rulesVersion} of the rules, and ${path} has ${versions.join(", ")}`,
  );
}
