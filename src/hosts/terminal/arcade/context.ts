import type { KeySettings } from "../../../arcade/bindings.ts";
import type { Catalog } from "../../../arcade/catalog.ts";
import type { Storage } from "../../../arcade/storage.ts";
import type { Game } from "../../../kernel/game.ts";
import type { Replay } from "../../../kernel/replay.ts";

/** What the menus and the games get from whoever starts them. */
export interface ArcadeContext {
  readonly games: Catalog;
  readonly storage: Storage;
  readonly keys: KeySettings;
  /** Troubles with storage so far, for the menu to show. */
  readonly troubles: ReadonlySet<string>;
  /** The game whose rules the replay was made with. Throws a UserError for none. */
  gameOf(replay: Replay): Promise<Game>;
  newSeed(): number;
}
