// Checks the key settings against the games that they name.
import { buttonsWithoutKeys, checkKeySettings, type KeySettings } from "../../arcade/bindings.ts";
import { REGISTRY } from "../../catalog.ts";
import { blaming } from "../../common/user-error.ts";
import { ownSection } from "../../hosts/terminal/arcade/context.ts";
import { type Game, GESTURES } from "../../kernel/game.ts";
import { loadGames } from "../../kernel/registry.ts";
import { settingsPath } from "./settings.ts";

type Keyed = Pick<Game, "id" | "controls">;

/** A cartridge that ships is loaded only if the settings name it. */
function examples(keys: KeySettings): Promise<Keyed[]> {
  const keyed = REGISTRY.games
    .filter(({ isExample }) => isExample)
    .map(async ({ id, load }) => ({
      id,
      controls: keys[id] ? (await load()).controls : { buttons: [] },
    }));
  return Promise.all(keyed);
}

/**
 * Gives the buttons that are left without a key. Throws a UserError for a name that means nothing.
 * The section of one cartridge, such as "cartridge:catch", can be checked only when that is played.
 */
export async function checkKeys(keys: KeySettings, cartridge?: Game): Promise<string[]> {
  const { families } = REGISTRY;
  const games = await loadGames(REGISTRY);
  const played = cartridge ? [{ id: ownSection(cartridge), controls: cartridge.controls }] : [];
  const isForOthers = (section: string): boolean =>
    families.some(({ id }) => section.startsWith(`${id}:`)) && section !== played[0]?.id;
  const checked = Object.fromEntries(
    Object.entries(keys).filter(([section]) => !isForOthers(section)),
  );
  const withCursors = families.map(({ id, controls }) => ({
    id,
    controls: { ...controls, gestures: GESTURES },
  }));
  const known = [...games, ...(await examples(keys)), ...withCursors, ...played];
  blaming(settingsPath(), () => checkKeySettings(checked, known));
  return buttonsWithoutKeys(keys, [...games, ...families]);
}
