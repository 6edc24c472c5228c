// What a room gets from its host.

import type { Game } from "../kernel/game.ts";
import type { OptionValues } from "../kernel/options.ts";
import type { RulesFinder } from "../kernel/registry.ts";
import type { Clock, Compiler } from "../liscript/running.ts";
import type { PageSize } from "./messages.ts";

export interface ChatGame {
  /** What follows !play. */
  readonly name: string;
  readonly game: Game;
  /** In place of the game's own defaults, where those do not suit a chat. */
  readonly defaults?: OptionValues;
}

export interface RoomLimits {
  /** For one evaluation, from its start or its last input. */
  readonly fuel: number;
  /** For all evaluations of a room together. */
  readonly roomFuelPerMinute: number;
  /** For a room's definitions and evaluations together. */
  readonly memoryBytes: number;
  /** How long a player may take before they are skipped. */
  readonly turnSeconds: number;
}

export interface RoomSetup {
  readonly limits: RoomLimits;
  /** Marks a message as input. */
  readonly prefix: string;
  /** What commands are written with in answers. */
  readonly commandPrefix: string;
  readonly page: PageSize;
  readonly games: readonly ChatGame[];
  /** Programs for !load, by name. */
  readonly examples: ReadonlyMap<string, string>;
  readonly clock: Clock;
  readonly compiler?: Compiler;
  readonly gameOf: RulesFinder;
  /** Programs see some of these seeds, so no seed may tell anything about another. */
  newSeed(): number;
}
