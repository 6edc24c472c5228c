// A table that this server owns: its jobs in order, its timer, and its writes.
// Nobody hears of a move in a game of turns before the database has it.
import { type Rate, TokenBucket } from "../../common/token-bucket.ts";
import { UserError } from "../../common/user-error.ts";
import type { ClientMessage, Hello, ServerMessage } from "../protocol.ts";
import type { MatchStore } from "./store.ts";
import type { Table } from "./table.ts";
import type { Timers, Turns, Work } from "./turns.ts";
import { type Peer, refuse, send } from "./visitor.ts";

/** In milliseconds of the server's time. A computer player's thinking does not count. */
export const SHARE_OF_TIME: Rate = { burst: 3000, perSecond: 250 };

/** With the time that an input may be late, a crash costs a real-time game well under a second. */
const SAVING_INTERVAL_MS = 300;
/** After a longer stall a real-time game goes on from where it was, and does not rush ahead without its players. */
const MOST_LATE_MS = 1500;
/** Inputs wait for a tick that is so near, and then all go to the other players in one message. */
const MOST_WAIT_FOR_TICK_MS = 20;
const IDLE_MS = 30_000;
/** A game that has once been so far into its share of time may be slow to draw. */
const SLOW_MS = 30;

const PUT_AWAY = "The match is being put away.";
const OVERRUN = "The game took more than its share of the server's time.";

export interface Surroundings {
  readonly timers: Timers;
  readonly turns: Turns;
  readonly store: MatchStore;
  /** Hears how many milliseconds late each tick of a real-time game was. */
  ticked?(lateness: number): void;
  failed(error: unknown): void;
  /** The table is no longer this server's. */
  closed(): void;
}

type Job = (now: number) => Generator<void, void>;

export class OpenTable {
  readonly #id: string;
  readonly #lease: number;
  readonly #table: Table;
  readonly #around: Surroundings;
  readonly #share = new TokenBucket(SHARE_OF_TIME);
  /** Also those whose arrival is still among the jobs. */
  readonly #peers = new Set<Peer>();
  readonly #jobs: Job[] = [];
  #working: Promise<void> | undefined;
  /** Writes follow each other. This one never rejects. */
  #saving: Promise<void> = Promise.resolve();
  #ranAt = 0;
  #savedAt = -Infinity;
  #isThinking = false;
  #isSlow = false;
  #hasOverrun = false;
  #timer: { readonly dueAt: number; cancel(): void } | undefined;
  #isClosed = false;

  constructor(id: string, lease: number, table: Table, around: Surroundings) {
    this.#id = id;
    this.#lease = lease;
    this.#table = table;
    this.#around = around;
    this.#plan();
  }

  get isRealTime(): boolean {
    return this.#table.isRealTime;
  }

  /** For before `arrive`. A player whose line has died in silence must not find their own seat taken. */
  async makeWayFor(hello: Hello): Promise<void> {
    await Promise.all(this.#table.peersInTheWayOf(hello).map((peer) => peer.probe?.()));
  }

  arrive(peer: Peer, hello: Hello): void {
    const table = this.#table;
    this.#peers.add(peer);
    if (this.#isClosed) refuse(peer, PUT_AWAY, true);
    this.#enqueue(function* (now) {
      try {
        yield* table.arrive(peer, hello, now);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        refuse(peer, error.message, false);
      }
    });
  }

  receive(peer: Peer, message: ClientMessage): void {
    const job: Job = (now) => this.#table.receive(peer, message, now);
    const untilDue = (this.#timer?.dueAt ?? Infinity) - this.#ranAt;
    if (message.kind === "input" && untilDue <= MOST_WAIT_FOR_TICK_MS) this.#jobs.push(job);
    else this.#enqueue(job);
  }

  tellAll(message: ServerMessage): void {
    for (const peer of this.#peers) send(peer, message);
  }

  depart(peer: Peer): void {
    this.#peers.delete(peer);
    this.#enqueue((now) => this.#table.depart(peer, now));
  }

  #enqueue(job: Job): void {
    if (this.#isClosed) return;
    this.#jobs.push(job);
    this.#working ??= this.#work();
  }

  async #work(): Promise<void> {
    try {
      // Messages that were read together are then answered together.
      await null;
      do await this.#around.turns.run(this.#runJobs(), (spent) => this.#charge(spent));
      while ((this.#jobs.length > 0 || this.#hasOverrun) && !this.#isClosed);
      // Pictures would be a quarter of a waiting game's memory.
      if (!this.#isSlow && !this.isRealTime) this.#table.forgetView();
      this.#plan();
    } catch (error) {
      this.#around.failed(error);
      this.drop("The server could not go on with this match.", false);
    }
    this.#working = undefined;
  }

  #charge(milliseconds: number): void {
    const now = this.#around.timers.now();
    this.#share.take(now, milliseconds);
    const left = this.#share.tokensAt(now);
    this.#isSlow ||= left < SHARE_OF_TIME.burst - SLOW_MS;
    this.#hasOverrun = left < 0 && this.#table.isPlaying;
  }

  /** Runs the jobs that are waiting, stores what they have changed, and tells the visitors. */
  *#runJobs(): Work {
    const { timers } = this.#around;
    const table = this.#table;
    for (const job of this.#jobs.splice(0)) {
      const dueAt = table.dueAt(this.#ranAt);
      const now = timers.now();
      this.#ranAt = now;
      if (now - dueAt > MOST_LATE_MS) yield* this.#run(table.goOnAfterStall(dueAt, now));
      yield* this.#run(job(now));
      yield;
    }
    // A game that overruns its share while it is drawn has an ending to store and tell.
    do {
      this.#abortIfOverrun();
      const saving = this.#saveIfDue();
      if (saving) yield saving;
      if (!this.#isClosed && table.mayHaveNews) yield* this.#run(table.publish());
    } while (table.hasNewRecord && !this.#isClosed);
  }

  /** The job is given up half way if the game overruns its share of time. */
  *#run(job: Generator<void, void>): Work {
    this.#abortIfOverrun();
    for (const _ of job) {
      yield;
      if (this.#hasOverrun || this.#isClosed) break;
    }
    this.#abortIfOverrun();
  }

  #abortIfOverrun(): void {
    if (this.#hasOverrun) this.#table.abort(OVERRUN, this.#around.timers.now());
    this.#hasOverrun = false;
  }

  /** Gives the write, if the visitors must wait for it. A real-time game is stored now and then, and waits for nothing. */
  #saveIfDue(): Promise<void> | undefined {
    const table = this.#table;
    if (!table.isRealTime || table.hasNewRecord) return this.#save();
    if (table.dueAt(this.#ranAt) - this.#savedAt > SAVING_INTERVAL_MS) void this.#save();
    return undefined;
  }

  #save(): Promise<void> {
    const change = this.#table.takeChange();
    if (!change) return this.#saving;
    const { timers, store, failed } = this.#around;
    this.#savedAt = timers.now();
    this.#saving = this.#saving.then(async () => {
      try {
        if (this.#isClosed || (await store.write(this.#id, this.#lease, change))) return;
        this.drop("Another server has taken this match over.", true);
      } catch (error) {
        failed(error);
        this.drop("The server cannot reach its database.", true);
      }
    });
    return this.#saving;
  }

  #plan(): void {
    if (this.#isClosed) return;
    const { timers } = this.#around;
    const now = timers.now();
    if (this.#table.isThinking && !this.#isThinking) void this.#think();
    const dueAt = this.#peers.size > 0 ? this.#table.dueAt(now) : now + IDLE_MS;
    if (dueAt === this.#timer?.dueAt) return;
    this.#timer?.cancel();
    const wake = (): void => this.#wake(dueAt);
    this.#timer =
      dueAt < Infinity
        ? { dueAt, cancel: timers.after(Math.max(Math.ceil(dueAt - now), 1), wake) }
        : undefined;
  }

  #wake(dueAt: number): void {
    const table = this.#table;
    this.#timer = undefined;
    if (this.#peers.size === 0) {
      void this.close(PUT_AWAY);
      return;
    }
    this.#enqueue((now) => {
      if (table.isRealTime) this.#around.ticked?.(Math.max(now - dueAt, 0));
      return table.advance(now);
    });
  }

  async #think(): Promise<void> {
    const table = this.#table;
    const isWanted = (): boolean => table.isThinking && !this.#isClosed;
    function* thoughts(): Generator<void, void> {
      while (isWanted()) yield table.think();
    }
    this.#isThinking = true;
    try {
      await this.#around.turns.next();
      await this.#around.turns.run(thoughts());
    } catch (error) {
      this.#around.failed(error);
      table.abort("The computer player has failed.", this.#around.timers.now());
    }
    this.#isThinking = false;
    this.#enqueue((now) => table.advance(now));
  }

  /** Forgets the table as it is in memory. What the store has is the truth. */
  drop(reason: string, mayRetry: boolean): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#timer?.cancel();
    this.#around.closed();
    for (const peer of this.#peers) refuse(peer, reason, mayRetry);
  }

  /** Stores what is left, sends everybody away, and gives the lease up. */
  async close(reason: string): Promise<void> {
    await this.#working;
    await this.#save();
    this.drop(reason, true);
    await this.#around.store.release(this.#id, this.#lease).catch(this.#around.failed);
  }
}
