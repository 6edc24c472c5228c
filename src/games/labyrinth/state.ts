import type { Seat } from "../../kernel/game.ts";
import { nameOf, type Phrase, phrase } from "../../kernel/phrase.ts";
import type { Arrival, Marks, Maze } from "./maze.ts";
import type { LabyrinthOptions } from "./options.ts";
import type { Direction, Spot } from "./spots.ts";

export const FULL_GRENADES = 3;
export const SUBMISSIONS = 3;

export interface Step extends Arrival {
  /** Null for the start. */
  readonly direction: Direction | null;
}

export interface Notepad {
  readonly marks: Marks;
  /** The cell under the pen. */
  readonly pen: Spot;
  /** What the pen's next move draws. */
  readonly tool: "river" | "wall" | null;
  /** Where the pointer went down, for as long as it may still be a click. */
  readonly pressed: Spot | null;
}

export interface Player {
  /** Empty until they have started. */
  readonly path: readonly Step[];
  readonly knowsStart: boolean;
  readonly isOut: boolean;
  readonly turns: number;
  readonly wrongMaps: number;
  readonly grenades: number;
  /** Whether the next direction key aims a grenade. */
  readonly isAiming: boolean;
  /** Grenades aimed by keys, which are thrown with the next move. */
  readonly aimed: readonly Direction[];
  readonly carrying: "real" | "fake" | null;
  readonly notepad: Notepad;
}

export interface Treasure {
  readonly cell: Spot;
  readonly kind: "real" | "fake";
}

export interface LabyrinthState {
  readonly options: LabyrinthOptions;
  /** Less the walls that have been blown up. Its treasure marks say where they were hidden. */
  readonly maze: Maze;
  /** Those that lie on the ground. */
  readonly treasures: readonly Treasure[];
  readonly players: readonly Player[];
  readonly turn: Seat;
  /** Rounds that have begun since anything new happened. */
  readonly quietRounds: number;
  readonly winner: Seat | null;
  /** What the players found where chance put them, for the opening. */
  readonly randomStarts: readonly Phrase[];
  /** Where a treasure was announced, as an index into that seat's path. It changes no play, and no replay hashes it. */
  readonly sightings?: readonly { readonly seat: Seat; readonly step: number }[];
}

export const isHunt = ({ options }: LabyrinthState): boolean => options.preset === "treasure";
export const playerAt = ({ players }: LabyrinthState, seat: Seat): Player =>
  players[seat] as Player;
export const hasStarted = ({ path }: Player): boolean => path.length > 0;

/** Only for a player who has started. */
export const positionOf = ({ path }: Player): Spot => (path.at(-1) as Step).to;

export function isChoosingStart(state: LabyrinthState, seat: Seat): boolean {
  return state.turn === seat && !hasStarted(playerAt(state, seat));
}

export function withPlayer(
  state: LabyrinthState,
  seat: Seat,
  change: Partial<Player>,
): LabyrinthState {
  const changed = { ...playerAt(state, seat), ...change };
  return { ...state, players: state.players.with(seat, changed) };
}

/** "You throw" to someone alone, and otherwise "Player 2 throws". */
export function does(state: LabyrinthState, seat: Seat, verb: string, form = `${verb}s`): Phrase {
  return state.players.length === 1 ? phrase`You ${verb}` : phrase`${nameOf(seat)} ${form}`;
}
