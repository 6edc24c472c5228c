// A match in a room: who sits where, whose turn it is, and who has stopped answering.
import type { Seat } from "../../kernel/game.ts";
import { applyInput, inputsOf, type Match } from "../../kernel/match.ts";
import { recordMatch, verifyReplay } from "../../kernel/replay.ts";
import { readReplay, writeReplay } from "../../kernel/replay-file.ts";
import type { Reply, User } from "../messages.ts";
import type { RoomSetup } from "../setup.ts";
import type { StoredTable } from "../stored-room.ts";
import { Narrator } from "./narration.ts";

const MISSED_TURNS_TO_REMOVE = 3;
/** The whole match is stored at each move, and run again when its room is loaded. */
const MOST_MOVES = 5000;

export class Table {
  /** When a person last moved. */
  movedAt: number;
  #match: Match;
  #turnSince: number;
  #isAbandoned = false;
  readonly #seats: StoredTable["seats"];
  /** Kept, since most messages to a room change nothing in its match. */
  #replay: string | undefined;

  private constructor(match: Match, { seats, turnSince, movedAt }: Omit<StoredTable, "replay">) {
    this.#match = match;
    this.#seats = seats;
    this.#turnSince = turnSince;
    this.movedAt = movedAt;
  }

  static begin(match: Match, players: readonly User[], now: number): Table {
    const seats = players.map((user) => ({ user, missedTurns: 0, hasLeft: false }));
    return new Table(match, { seats, turnSince: now, movedAt: now });
  }

  /** Throws a UserError or a ReplayMismatch. */
  static restore(stored: StoredTable, setup: RoomSetup): Table {
    const replay = readReplay(stored.replay);
    return new Table(verifyReplay(setup.gameOf(replay), replay), stored);
  }

  store(): StoredTable {
    this.#replay ??= writeReplay(recordMatch(this.#match));
    const { movedAt } = this;
    return { replay: this.#replay, seats: this.#seats, turnSince: this.#turnSince, movedAt };
  }

  get isOver(): boolean {
    return this.#isAbandoned || this.#match.outcome !== null;
  }

  get narrator(): Narrator {
    return new Narrator(
      this.#match,
      this.#seats.map(({ user }) => user),
    );
  }

  /** It also takes note of the user's present name. */
  seatOf(user: User): Seat | undefined {
    const seat = this.#seats.findIndex((taken) => taken.user.id === user.id && !taken.hasLeft);
    if (seat < 0) return undefined;
    this.#at(seat).user = user;
    return seat;
  }

  #at(seat: Seat): StoredTable["seats"][number] {
    return this.#seats[seat] as StoredTable["seats"][number];
  }

  get #turn(): Seat | undefined {
    return this.#match.game.turn?.(this.#match.state);
  }

  get #playersLeft(): number {
    return this.#seats.filter(({ hasLeft }) => !hasLeft).length;
  }

  #abandon(why: string): Reply[] {
    this.#isAbandoned = true;
    return [{ text: `${why} The game is over. The seed was ${this.#match.setup.seed}.` }];
  }

  /** Gives the reason if the move is refused. */
  #play(seat: Seat, text: string, now: number): Reply[] | string {
    const [match, turn] = [this.#match, this.#turn];
    const next = applyInput(match, { seat, kind: "text", text });
    if ("refused" in next) return this.narrator.named(next.refused) || "That is no move.";
    this.#match = next;
    this.#replay = undefined;
    if (this.#turn !== turn) this.#turnSince = now;
    const news = this.narrator.news({ match, mover: seat });
    if (this.isOver || inputsOf(next).length < MOST_MOVES) return news;
    return this.#abandon(`A game in a chat has at most ${MOST_MOVES} moves.`);
  }

  /** Gives the reason if the move is refused. */
  move(seat: Seat, text: string, now: number): Reply[] | string {
    if (text.toLowerCase() === this.#match.game.controls.leave) return this.leave(seat, now);
    const result = this.#play(seat, text, now);
    if (typeof result === "string") return result;
    this.#at(seat).missedTurns = 0;
    this.movedAt = now;
    return result;
  }

  leave(seat: Seat, now: number): Reply[] {
    const { controls, turn } = this.#match.game;
    const { name } = this.#at(seat).user;
    this.#at(seat).hasLeft = true;
    const result = controls.leave === undefined ? "" : this.#play(seat, controls.leave, now);
    if (typeof result !== "string") return result;
    const canGoOn = this.#playersLeft > 0 && (!turn || controls.leave !== undefined);
    return canGoOn ? [{ text: `${name} leaves the game.` }] : this.#abandon(`${name} has left.`);
  }

  /** When the turn began, or undefined if nobody is waiting for it. */
  get waitingSince(): number | undefined {
    return this.#turn !== undefined && this.#playersLeft > 1 ? this.#turnSince : undefined;
  }

  /** For a player whose time has run out. */
  skip(now: number): Reply[] {
    const seat = this.#turn as Seat;
    const player = this.#at(seat);
    this.#turnSince = now;
    if (++player.missedTurns >= MISSED_TURNS_TO_REMOVE) {
      const text = `${player.user.name} has missed ${MISSED_TURNS_TO_REMOVE} turns in a row.`;
      return [{ text }, ...this.leave(seat, now)];
    }
    const { pass } = this.#match.game.controls;
    const result = pass === undefined ? "" : this.#play(seat, pass, now);
    if (typeof result === "string")
      return [{ ...this.narrator.prompt(), text: "The others are waiting for your move." }];
    return [{ text: `${player.user.name} is skipped.` }, ...result];
  }
}
