// The cartridges that rooms have asked for. Each is loaded when it is first wanted, a slice at a time.
import { loadCartridgeInSlices } from "../../cartridge/cartridge.ts";
import type { Game } from "../../kernel/game.ts";
import type { Job } from "../../liscript/running.ts";

/** Those that ship, and some earlier versions that matches still run under. */
const MOST_KEPT = 16;

export class CartridgeShelf {
  /** By source. The one that was wanted longest ago is first. */
  readonly #kept = new Map<string, Game>();

  /** Throws a CartridgeError. `name` is for messages. */
  *take(source: string, name?: string): Job<Game> {
    const game = this.#kept.get(source) ?? (yield* loadCartridgeInSlices(source, name));
    this.#kept.delete(source);
    this.#kept.set(source, game);
    const [oldest = ""] = this.#kept.keys();
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
    return game;
  }
}
