// One online match with everybody at it: the lobby, each game, and the rematch.
//
// It reads no clock and does no input or output of its own. Its host calls one generator at a time,
// stores `takeChange`, and then lets it `publish`.
import { UserError } from "../../common/user-error.ts";
import { type Game, type Seat, seatsOf } from "../../kernel/game.ts";
import { inSlices } from "../../kernel/match.ts";
import { fromRow } from "../../kernel/replay.ts";
import { matchFor } from "../../runner/seating.ts";
import type { ClientMessage, Hello, Said, TableView } from "../protocol.ts";
import { Absences } from "./absences.ts";
import { Contest } from "./contest.ts";
import { type Logged, matchFromLog, NOTHING_LOGGED, nextEntry, progressOf } from "./contest-log.ts";
import { checkSeats, fewestSeats, hasComputer, isSentAsInputs } from "./offers.ts";
import { keyOf, Roster, tidyName } from "./roster.ts";
import type { Change } from "./store.ts";
import { readTable, type StoredContest, type StoredTable, writeTable } from "./stored-table.ts";
import { describeOpening, seatViews } from "./table-view.ts";
import { type Peer, refuse, Visitor } from "./visitor.ts";

export const MOST_ONLOOKERS = 50;

/** After its last change. A lobby in which nothing was ever played goes sooner. */
export const DAYS_KEPT = 7;
export const DAYS_KEPT_UNPLAYED = 1;
export const SECONDS_IN_DAY = 86_400;

/** What a table needs from its server. */
export interface TableSetup {
  /** Undefined unless the operator has named it. */
  gameNamed(name: string): Game | undefined;
  /** The rules that a stored game began under. Throws a UserError if the server does not run them. */
  rulesOf(offered: Game, contest: StoredContest): Game;
  /** Both come from the system's random numbers. */
  newChance(): { readonly seed: number; readonly key: string };
}

type Job<Result = void> = Generator<void, Result>;
type Order = Extract<ClientMessage, { kind: "start" | "computer" | "remove" | "resize" }>;

export class Table {
  readonly #setup: TableSetup;
  readonly #game: Game;
  readonly #opening: Pick<StoredTable, "game" | "options" | "startsWhenFull">;
  readonly #roster: Roster;
  readonly #visitors = new Map<Peer, Visitor>();
  #round: number;
  #last: StoredTable["last"];
  #contest: Contest | undefined;
  #absences = new Absences(false);
  /** The game whose wins the roster has. */
  #counted: Contest | undefined;
  /** What the store has. */
  #stored: { contest?: Contest; logged: Logged } = { logged: NOTHING_LOGGED };
  #isRecordStale = false;
  #isViewStale = false;

  private constructor(setup: TableSetup, game: Game, stored: StoredTable) {
    this.#setup = setup;
    this.#game = game;
    this.#opening = {
      game: stored.game,
      options: stored.options,
      startsWhenFull: stored.startsWhenFull,
    };
    this.#roster = new Roster(stored);
    this.#round = stored.round;
    this.#last = stored.last;
  }

  /** Throws a UserError. */
  static *load(setup: TableSetup, record: string, log: readonly string[], now: number): Job<Table> {
    const stored = readTable(record);
    const game = setup.gameNamed(stored.game);
    if (!game) throw new UserError(`this server no longer offers ${stored.game}`);
    const table = new Table(setup, game, stored);
    if (!stored.contest) return table;
    const rules = setup.rulesOf(game, stored.contest);
    // The stored source equals the offered one, and no table needs a copy of its own.
    stored.contest.material = game.source ?? stored.contest.material;
    const match = yield* matchFromLog(rules, stored.contest, log);
    const contest = new Contest(match, stored.contest);
    table.#adopt(contest);
    table.#counted = contest.result && contest;
    table.#stored = { contest, logged: progressOf(match) };
    for (const seat of table.#roster.people) yield* contest.letGo(seat, now);
    if (!match.game.clock) contest.resume(now, 0);
    return table;
  }

  #adopt(contest: Contest | undefined): void {
    this.#contest = contest;
    this.#absences = new Absences(this.isRealTime);
    if (contest)
      contest.isHurried = this.#roster.people.every((seat) => this.#roster.personAt(seat)?.isBot);
  }

  get #playing(): Contest | undefined {
    return this.#contest?.result ? undefined : this.#contest;
  }

  /** A game with a clock is under way. Its moves are shown at once, and stored a moment later. */
  get isRealTime(): boolean {
    return this.#playing?.game.clock !== undefined;
  }

  get isPlaying(): boolean {
    return this.#playing !== undefined;
  }

  #change(): void {
    this.#isRecordStale = true;
    this.#isViewStale = true;
  }

  #visitorAt(seat: Seat): Visitor | undefined {
    const key = this.#roster.personAt(seat)?.key;
    return [...this.#visitors.values()].find((visitor) => visitor.key === key);
  }

  #dismiss(visitor: Visitor, reason: string): void {
    this.#visitors.delete(visitor.peer);
    refuse(visitor.peer, reason, false);
  }

  /** The connections that are in a seat which this hello would otherwise get back. */
  peersInTheWayOf({ earlier, wish }: Hello): Peer[] {
    if (wish === "watch") return [];
    const roster = this.#roster;
    return earlier.map(keyOf).flatMap((key) => {
      const seat = roster.seatOf(key) ?? roster.seatKeptFor(key);
      return seat === undefined ? [] : (this.#visitorAt(seat)?.peer ?? []);
    });
  }

  /** Throws a UserError for somebody who cannot come in. */
  *arrive(peer: Peer, { token, earlier, name, wish }: Hello, now: number): Job {
    const roster = this.#roster;
    const visitor = new Visitor(peer, keyOf(token), tidyName(name), wish === "bot");
    const earlierKeys = earlier.map(keyOf);
    if (visitor.isBot && !hasComputer(this.#game))
      throw new UserError(`${this.#game.title} has no computer player`);
    const twin = [...this.#visitors.values()].find(({ key }) => key === visitor.key);
    if (twin) this.#dismiss(twin, "This seat is now played from another window.");
    if (wish !== "watch" && roster.seatOf(visitor.key) === undefined)
      this.#findSeat(visitor, earlierKeys);
    const seat = roster.seatOf(visitor.key);
    if (seat === undefined && this.#onlookers >= MOST_ONLOOKERS)
      throw new UserError(`a match has at most ${MOST_ONLOOKERS} onlookers`);
    this.#visitors.set(peer, visitor);
    this.#isViewStale = true;
    if (twin && seat !== undefined) yield* this.#playing?.letGo(seat, now) ?? [];
    yield* this.advance(now);
  }

  #findSeat(visitor: Visitor, earlierKeys: readonly string[]): void {
    const roster = this.#roster;
    const former = earlierKeys
      .map((key) => roster.seatOf(key) ?? roster.seatKeptFor(key))
      .filter((seat) => seat !== undefined)
      .find((seat) => !this.#visitorAt(seat) && roster.personAt(seat)?.isBot === visitor.isBot);
    if (former !== undefined) roster.rekey(former, visitor.key);
    else if ([visitor.key, ...earlierKeys].some((key) => roster.isBarred(key)))
      roster.bar(visitor.key);
    else if (!this.#contest && !roster.isFull) roster.sit(visitor.key, visitor.name, visitor.isBot);
    else return;
    this.#change();
  }

  get #onlookers(): number {
    return [...this.#visitors.values()].filter(({ key }) => this.#roster.seatOf(key) === undefined)
      .length;
  }

  /** The connection has closed. Its seat waits for it. */
  *depart(peer: Peer, now: number): Job {
    const visitor = this.#visitors.get(peer);
    if (!visitor) return;
    this.#visitors.delete(peer);
    this.#isViewStale = true;
    const seat = this.#roster.seatOf(visitor.key);
    if (seat !== undefined) yield* this.#playing?.letGo(seat, now) ?? [];
    yield* this.advance(now);
  }

  /** A move is always for the seat of the connection's token, whatever the message says. */
  *receive(peer: Peer, message: ClientMessage, now: number): Job {
    const visitor = this.#visitors.get(peer);
    if (!visitor) return;
    const seat = this.#roster.seatOf(visitor.key);
    try {
      if (message.kind === "input") this.#addInput(seat, message);
      else if (message.kind === "act") visitor.answer(yield* this.#act(seat, message, now));
      else yield* this.#obey(visitor, seat, message, now);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      visitor.answer({ kind: "notice", text: error.message });
    }
    // An input does nothing until its tick comes.
    if (message.kind !== "input") yield* this.advance(now);
  }

  #addInput(seat: Seat | undefined, { row }: Extract<ClientMessage, { kind: "input" }>): void {
    const timed = fromRow(row);
    if (timed.input.seat !== seat) throw new UserError("That is not your seat.");
    this.#playing?.addInput(timed);
  }

  *#act(
    seat: Seat | undefined,
    { action }: Extract<ClientMessage, { kind: "act" }>,
    now: number,
  ): Job<Said<"answer">> {
    const contest = this.#contest;
    if (seat === undefined) return { kind: "answer", refused: "You are only watching." };
    if (!contest || isSentAsInputs(contest.game)) return { kind: "answer", refused: "Not now." };
    const { refused, sounds } = (yield* contest.act(seat, action, now)) ?? {};
    return { kind: "answer", refused, sounds: sounds as Said<"answer">["sounds"] };
  }

  *#obey(visitor: Visitor, seat: Seat | undefined, message: ClientMessage, now: number): Job {
    const roster = this.#roster;
    switch (message.kind) {
      case "sit":
        if (this.#contest) throw new UserError("The game has begun.");
        if (roster.isBarred(visitor.key)) throw new UserError("The host has removed you.");
        if (seat !== undefined) return;
        roster.sit(visitor.key, visitor.name, visitor.isBot);
        break;
      case "rematch": {
        const person = seat === undefined ? undefined : roster.personAt(seat);
        if (!person || person.wantsRematch || !this.#contest?.result) return;
        person.wantsRematch = true;
        break;
      }
      case "leave":
        if (seat !== undefined) yield* this.#leave(seat, "has left", now);
        return;
      case "start":
      case "computer":
      case "remove":
      case "resize":
        if (seat === undefined || seat !== roster.host)
          throw new UserError("Only the host can do that.");
        if (this.#contest) throw new UserError("The game has begun.");
        yield* this.#obeyHost(message, now);
        break;
      default:
        return;
    }
    this.#change();
  }

  *#obeyHost(order: Order, now: number): Job {
    const roster = this.#roster;
    if (order.kind === "start") yield* this.#start(now);
    else if (order.kind === "remove") this.#remove(order.seat);
    else if (order.kind === "resize") {
      checkSeats(this.#game, order.seats);
      roster.resize(order.seats);
      this.#adopt(undefined);
    } else if (hasComputer(this.#game)) roster.seatComputer(order.seat, order.strength);
    else throw new UserError(`${this.#game.title} has no computer player.`);
  }

  #remove(seat: Seat): void {
    const roster = this.#roster;
    if (seat === roster.host || seat >= roster.seats.length)
      throw new UserError("That seat cannot be freed.");
    const [person, visitor] = [roster.personAt(seat), this.#visitorAt(seat)];
    if (person) roster.bar(person.key);
    if (visitor) this.#dismiss(visitor, "The host has removed you from this match.");
    roster.seats[seat] = null;
  }

  *#leave(seat: Seat, why: string, now: number): Job {
    const roster = this.#roster;
    const contest = this.#playing;
    roster.markLeft(seat);
    this.#change();
    if (!this.#contest) roster.clearLeavers();
    if (!contest) return;
    const isPlayed = (each: Seat): boolean =>
      roster.personAt(each) !== undefined || roster.seats[each]?.kind !== "person";
    const others = seatsOf(contest.run.match.setup.seats).filter(isPlayed);
    yield* contest.letGo(seat, now);
    if (roster.people.length === 0 && others.length > 1)
      contest.end({ winners: [], reason: "Everybody has left." }, now);
    else yield* contest.leave(seat, others, why, now);
  }

  /** A game goes on without those who are out of it, as long as any player is there. */
  get #away(): Seat[] {
    const { people } = this.#roster;
    const away = people.filter((seat) => !this.#visitorAt(seat));
    const match = this.#playing?.run.match;
    if (!match || away.length === people.length) return away;
    return away.filter((seat) => !match.game.isOut?.(match.state, seat));
  }

  /** Throws a UserError. */
  *#start(now: number): Job {
    const [game, roster] = [this.#game, this.#roster];
    const taken = roster.seats.filter((occupant) => occupant !== null);
    if (taken.length < fewestSeats(game))
      throw new UserError(`${game.title} needs ${fewestSeats(game)} players.`);
    const [away] = this.#away;
    if (away !== undefined) throw new UserError(`${roster.names[away]} is away.`);
    const players = taken.map((each) =>
      each.kind === "person" ? "me" : `computer:${each.strength}`,
    );
    const { seed, key } = this.#setup.newChance();
    // A client that runs the game itself must know its chance anyway.
    const chance = isSentAsInputs(game) ? seed : { seed, key };
    const match = yield* inSlices(game, () =>
      matchFor(game, players, this.#opening.options, chance),
    );
    roster.resize(taken.length);
    for (const occupant of taken) if (occupant.kind === "person") occupant.wantsRematch = false;
    // A bot's client plays for itself only where it has the state.
    const standIns = isSentAsInputs(game)
      ? []
      : roster.people.filter((seat) => roster.personAt(seat)?.isBot);
    const contest = new Contest(match, { names: roster.names, standIns });
    this.#round++;
    this.#adopt(contest);
    contest.resume(now);
    this.#change();
  }

  /** Goes from an ending to the rematch, and from a full lobby to the game, where nobody has more to say. */
  *#moveOn(now: number): Job {
    const roster = this.#roster;
    const isAgreed =
      this.#contest?.result !== undefined &&
      roster.people.length > 0 &&
      roster.people.every((seat) => roster.personAt(seat)?.wantsRematch);
    if (isAgreed) {
      roster.clearLeavers();
      if (this.#game.turn) roster.rotate();
      this.#adopt(undefined);
      this.#change();
    }
    const needsNoHost = isAgreed || this.#opening.startsWhenFull;
    if (this.#contest || !needsNoHost || !roster.isFull || this.#away.length > 0) return;
    try {
      yield* this.#start(now);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const visitor of this.#visitors.values())
        visitor.answer({ kind: "notice", text: error.message });
    }
  }

  /** Lets time pass until now. */
  *advance(now: number): Job {
    yield* this.#playing?.advance(now) ?? [];
    if (this.#absences.nextDeadline <= now) {
      for (const seat of this.#away)
        if ((this.#absences.deadlineOf(seat) ?? Infinity) <= now)
          yield* this.#leave(seat, "has been away too long", now);
      this.#isViewStale = true;
    }
    this.#countResult();
    if (!this.#isViewStale) return;
    yield* this.#moveOn(now);
    const away = this.#away;
    this.#absences.note(away.length < this.#roster.people.length ? away : [], now);
    if (this.isRealTime && away.length > 0) this.#playing?.halt(now);
    else this.#playing?.resume(now);
  }

  #countResult(): void {
    const contest = this.#contest;
    if (!contest?.result || this.#counted === contest) return;
    this.#counted = contest;
    this.#last = { ...this.#roster.countWins(contest.result), round: this.#round };
    this.#absences = new Absences(false);
    this.#change();
  }

  /** The server stood still from that time on. A real-time game goes on from there, after a countdown. */
  *goOnAfterStall(since: number, now: number): Job {
    if (this.isRealTime) this.#playing?.halt(since);
    this.#isViewStale = true;
    yield* this.advance(now);
  }

  /** Ends the game with no winner. It may follow a generator that was given up half way. */
  abort(reason: string, now: number): void {
    this.#playing?.end({ winners: [], reason }, now);
    this.#countResult();
  }

  /** A computer has a move to find. That goes on between the other calls, a `think` at a time. */
  get isThinking(): boolean {
    return this.#visitors.size > 0 && (this.#playing?.isThinking ?? false);
  }

  think(): void {
    this.#playing?.think();
  }

  /** For when all have been told, and the next move may be long in coming. */
  forgetView(): void {
    const match = this.#contest?.run.match;
    match?.game.forgetView?.(match.state);
  }

  /** When `advance` is next needed. */
  dueAt(now: number): number {
    if (this.#visitors.size === 0) return Infinity;
    return Math.min(this.#absences.nextDeadline, this.#playing?.dueAt(now) ?? Infinity);
  }

  /** More has changed than a game's moves. */
  get hasNewRecord(): boolean {
    return this.#isRecordStale;
  }

  /** What the store lacks, or undefined. If the store then fails to take it, the table must be loaded anew. */
  takeChange(): Change | undefined {
    const contest = this.#contest;
    const clearsLog = contest !== this.#stored.contest;
    const logged = clearsLog ? NOTHING_LOGGED : this.#stored.logged;
    const entry = contest && nextEntry(contest.run.match, logged);
    if (!this.#isRecordStale && entry === undefined) return undefined;
    const round = this.#round;
    const record = this.#isRecordStale
      ? writeTable({
          ...this.#opening,
          ...this.#roster.store(),
          round,
          last: this.#last,
          contest: contest?.store(),
        })
      : undefined;
    this.#isRecordStale = false;
    this.#stored = { contest, logged: contest ? progressOf(contest.run.match) : NOTHING_LOGGED };
    const lifeSeconds = (round > 0 ? DAYS_KEPT : DAYS_KEPT_UNPLAYED) * SECONDS_IN_DAY;
    const isRoutine = this.isRealTime && record === undefined && !clearsLog;
    return { record, clearsLog, entry, lifeSeconds, isRoutine };
  }

  #view(): Omit<TableView, "you" | "isRemoved"> {
    const afterLobby = this.#playing ? "playing" : "over";
    return {
      phase: this.#contest ? afterLobby : "lobby",
      round: this.#round,
      seats: seatViews(this.#roster, this.#away, this.#absences),
      host: this.#roster.host ?? null,
      onlookers: this.#onlookers,
      ...describeOpening(this.#game, this.#opening),
    };
  }

  /** False if `publish` is sure to send nothing, as after most ticks of a match that is sent as inputs. */
  get mayHaveNews(): boolean {
    const contest = this.#contest;
    if (this.#isViewStale || !contest || !isSentAsInputs(contest.game)) return true;
    for (const visitor of this.#visitors.values()) if (!visitor.isUpToDate(contest)) return true;
    return contest.news.length > 0;
  }

  /** Tells each visitor what is new to them. */
  *publish(): Job {
    const view = this.#isViewStale ? this.#view() : undefined;
    this.#isViewStale = false;
    for (const visitor of this.#visitors.values()) {
      const seat = this.#roster.seatOf(visitor.key);
      const isRemoved = seat === undefined && this.#roster.isBarred(visitor.key);
      if (view) visitor.showTable({ you: seat ?? null, isRemoved, ...view });
      if (this.#contest) yield* visitor.showContest(this.#contest, seat);
      visitor.sendAnswers();
    }
    this.#contest?.news.splice(0);
  }
}
