// The entry `playfold/terminal`. Each name is a promise to users, and has its line in docs/authors/library.md.
import { NO_STORAGE } from "../arcade/storage.ts";
import { botScene } from "../hosts/terminal/arcade/bot-scene.ts";
import type { ArcadeContext } from "../hosts/terminal/arcade/context.ts";
import { playScene } from "../hosts/terminal/arcade/play-scene.ts";
import { detectAppearance } from "../hosts/terminal/device/appearance.ts";
import { runScenes } from "../hosts/terminal/run-scenes.ts";
import { supervisedScene } from "../hosts/terminal/supervised-scene.ts";
import type { Game } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { MAX_SEED } from "../kernel/rng.ts";
import { type PlayWishes, startWished } from "../modules/wishes.ts";
import { peopleAt } from "../runner/seating.ts";

/**
 * Takes the terminal over until the player quits, and gives the last match as it then stands. Nothing
 * is saved. If the game's code fails, the promise is rejected once the terminal is as it was.
 */
export async function playInTerminal<State, Options>(
  game: Game<State, Options>,
  wishes: PlayWishes<Options> = {},
): Promise<Match<State, Options>> {
  const newSeed = (): number => Math.floor(Math.random() * (MAX_SEED + 1));
  let match = startWished(game, wishes, newSeed());
  const context: ArcadeContext = {
    registry: { games: [], families: [] },
    storage: NO_STORAGE,
    keys: { all: { menu: [] } },
    troubles: new Set(),
    newSeed,
  };
  const left = (last: Match): void => {
    match = last;
  };
  const scene = (peopleAt(match) === 0 ? botScene : playScene)(context, {
    match,
    left,
    menu: () => null,
  });
  const errors: unknown[] = [];
  await runScenes(
    supervisedScene(scene, (error) => errors.push(error)),
    detectAppearance(process.env, true),
  );
  if (errors.length > 0) throw errors[0];
  return match as Match<State, Options>;
}
