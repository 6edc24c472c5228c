// Turns what is stored of a room back into its parts. That can take long, so it is a Job.

import { NewerFormatError } from "../common/checked-data.ts";
import type { Job } from "../liscript/running.ts";
import { FIRST_EDITION, NEWEST_EDITION } from "../liscript/tooling.ts";
import type { OpenGame } from "./play/game-commands.ts";
import { RoomMatch } from "./play/room-match.ts";
import { type Beginning, restoreRepl } from "./repl/shared-repl.ts";
import type { RoomSetup } from "./setup.ts";
import { EMPTY_ROOM, readEnvironment, readGame, readRoom, type StoredRoom } from "./stored-room.ts";

export interface StoredSnapshot {
  readonly state: string;
  /** Left out if it is as it was. */
  readonly environment?: string;
  readonly listens: boolean;
  /** When the room needs attention although nobody writes to it. */
  readonly wakeAt?: number;
}

export interface Opening {
  readonly room: StoredRoom;
  readonly repl: Beginning;
  readonly game: OpenGame;
  /** Set if the stored game could not be restored. */
  readonly lostGame?: { readonly cause: unknown; readonly notice: string };
}

function noticeOfLoss(cause: unknown): string {
  const why =
    cause instanceof NewerFormatError
      ? "was stored by a newer Playfold, and cannot go on in this one"
      : "could not be restored";
  return `The game in this room ${why}. It has been set aside. Definitions and evaluations are as they were.`;
}

function* openGame(setup: RoomSetup, room: StoredRoom): Job<Pick<Opening, "game" | "lostGame">> {
  const { last, records } = room;
  try {
    const { lobby, table } = readGame(room);
    const match = table && (yield* RoomMatch.restore(table, setup));
    return { game: { lobby, match, last, records } };
  } catch (cause) {
    return { game: { records }, lostGame: { cause, notice: noticeOfLoss(cause) } };
  }
}

function* openRepl(setup: RoomSetup, stored: StoredSnapshot, room: StoredRoom): Job<Beginning> {
  // Only a room from before there were editions can have been stored without an environment.
  if (stored.environment === undefined) return { edition: FIRST_EDITION };
  yield;
  const data = readEnvironment(stored.environment);
  yield;
  return yield* restoreRepl(setup, data, room.parked);
}

/** Throws if anything but the game is damaged, or is from a later Playfold. */
export function* openingOf(setup: RoomSetup, stored?: StoredSnapshot): Job<Opening> {
  if (!stored) return { room: EMPTY_ROOM, repl: { edition: NEWEST_EDITION }, game: {} };
  const room = readRoom(stored.state);
  const repl = yield* openRepl(setup, stored, room);
  return { room, repl, ...(yield* openGame(setup, room)) };
}
