// A room's game, from !play to its end. A room has at most one.

import { alternatives } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { inSlices, resolveOptions, startMatch } from "../../kernel/match.ts";
import type { Job } from "../../liscript/running.ts";
import { matchFor } from "../../runner/seating.ts";
import type { Incoming, Reply, User } from "../messages.ts";
import type { ChatGame, RoomSetup } from "../setup.ts";
import type { Lobby, StoredGame } from "../stored-room.ts";
import { readGameOptions } from "./game-options.ts";
import { RoomMatch } from "./room-match.ts";

/** After that, a game that nobody touches gives way to a new one. */
const IDLE_MINUTES = 10;

const LOBBY_CHOICES = [
  { label: "Join", text: "!join" },
  { label: "Start", text: "!start" },
];

export interface OpenGame {
  readonly lobby?: Lobby;
  readonly match?: RoomMatch;
}

/** A method that cannot do what is asked throws a UserError, which is the answer. */
export class GameCommands {
  readonly #setup: RoomSetup;
  #lobby: Lobby | undefined;
  #match: RoomMatch | undefined;

  constructor(setup: RoomSetup, { lobby, match }: OpenGame = {}) {
    this.#setup = setup;
    this.#lobby = lobby;
    this.#match = match;
  }

  store(): StoredGame {
    return { lobby: this.#lobby, table: this.#running?.store() };
  }

  get #running(): RoomMatch | undefined {
    return this.#match?.isOver ? undefined : this.#match;
  }

  isSeated(user: User): boolean {
    return this.#running?.seatOf(user) !== undefined;
  }

  #command(name: string): string {
    return this.#setup.commandPrefix + name;
  }

  #gameNamed(name: string): ChatGame {
    const { games } = this.#setup;
    const found = games.find((game) => game.name === name.toLowerCase());
    if (found) return found;
    const names = alternatives(games.map((game) => game.name));
    throw new UserError(`Choose ${names}, as in ${this.#command("play")} ${games[0]?.name}`);
  }

  #refuseIfBusy(now: number): void {
    const touchedAt = this.#running?.movedAt ?? this.#lobby?.since ?? -Infinity;
    if (now - touchedAt >= IDLE_MINUTES * 60_000) return;
    const wayOut = `It gives way when its players ${this.#command("leave")}, or after ${IDLE_MINUTES} idle minutes`;
    throw new UserError(`A game is ${this.#running ? "running" : "open"} here. ${wayOut}`);
  }

  *play({ user, isPrivate, isOperator }: Incoming, argument: string, now: number): Job<Reply[]> {
    const [, name = "", typed = ""] = /^(\S*)\s*(.*)$/s.exec(argument) ?? [];
    const { game, defaults } = this.#gameNamed(name);
    if (!isOperator) this.#refuseIfBusy(now);
    const options = resolveOptions(game, { ...defaults, ...readGameOptions(game, typed) });
    if (isPrivate && game.seats.min > 1)
      throw new UserError(`${game.title} needs ${game.seats.min} players, so play it in a channel`);
    // Options that cannot go together are explained now, and not when everyone has joined.
    yield* inSlices(game, () => startMatch(game, { seed: 0, options }));
    this.#match = undefined;
    this.#lobby = { name: name.toLowerCase(), options, players: [user], since: now };
    if (isPrivate || game.seats.max === 1) return yield* this.start(user, now);
    const how = `${this.#command("join")} to take a seat, and ${this.#command("start")} when all are in`;
    return [{ text: `${user.name} opens ${game.title}. Say ${how}.`, choices: LOBBY_CHOICES }];
  }

  #openLobby(): Lobby {
    if (this.#lobby) return this.#lobby;
    const advice = `No game is open. Say ${this.#command("play")} to open one`;
    throw new UserError(this.#running ? "The game has begun already" : advice);
  }

  join(user: User, now: number): Reply[] {
    const lobby = this.#openLobby();
    const { game } = this.#gameNamed(lobby.name);
    if (lobby.players.some(({ id }) => id === user.id))
      throw new UserError("You have a seat already");
    if (lobby.players.length >= game.seats.max) throw new UserError("All seats are taken");
    lobby.players.push(user);
    lobby.since = now;
    return [
      { text: `${user.name} joins, as player ${lobby.players.length} of up to ${game.seats.max}.` },
    ];
  }

  *start(user: User, now: number): Job<Reply[]> {
    const { name, options, players } = this.#openLobby();
    const { game } = this.#gameNamed(name);
    if (!players.some(({ id }) => id === user.id))
      throw new UserError(`First ${this.#command("join")} the game`);
    if (players.length < game.seats.min)
      throw new UserError(`${game.title} needs ${game.seats.min} players`);
    const seed = this.#setup.newSeed();
    const first = yield* inSlices(game, () => matchFor(game, players.length, options, seed));
    const [match, opening] = yield* RoomMatch.begin(first, players, now);
    this.#match = match;
    this.#lobby = undefined;
    const marker =
      this.#setup.commandPrefix === "!" ? this.#setup.prefix : `${this.#command("move")} `;
    const who = players.map((player) => player.name).join(", ");
    const text = `${game.title} begins, with ${who}. Write a move as ${marker}MOVE. ${game.controls.text}`;
    return [{ text }, ...opening.filter((reply) => reply.text !== game.controls.text)];
  }

  #matchWith(user: User): [RoomMatch, seat: number] {
    const match = this.#running;
    const seat = match?.seatOf(user);
    if (match && seat !== undefined) return [match, seat];
    throw new UserError(match ? "You have no seat at this game" : "No game is running here");
  }

  move(user: User, text: string, now: number): Job<Reply[]> {
    const [match, seat] = this.#matchWith(user);
    return match.move(seat, text, now);
  }

  board({ user, isPrivate }: Incoming, isOwn: boolean): Reply[] {
    if (isOwn) {
      const [match, seat] = this.#matchWith(user);
      return [{ ...match.narrator.board(seat), to: user, isSecret: !isPrivate }];
    }
    if (!this.#running) throw new UserError("No game is running here");
    const { narrator } = this.#running;
    return [narrator.board(), ...narrator.prompt()];
  }

  *leave(user: User, now: number): Job<Reply[]> {
    const lobby = this.#lobby;
    if (!lobby?.players.some(({ id }) => id === user.id)) {
      const [match, seat] = this.#matchWith(user);
      return yield* match.leave(seat, now);
    }
    lobby.players = lobby.players.filter(({ id }) => id !== user.id);
    if (lobby.players.length === 0) this.#lobby = undefined;
    return [{ text: `${user.name} leaves${this.#lobby ? "" : ", and the game is closed"}.` }];
  }

  /** Time before `onlineSince` does not count, since nobody could move then. */
  deadline(onlineSince = 0): number | undefined {
    const since = this.#running?.waitingSince;
    if (since === undefined) return undefined;
    return Math.max(since, onlineSince) + this.#setup.limits.turnSeconds * 1000;
  }

  *skipIdlePlayer(now: number): Job<Reply[]> {
    return this.#running ? yield* this.#running.timeOut(now) : [];
  }
}
