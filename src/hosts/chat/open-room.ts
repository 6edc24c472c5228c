// A room that is in memory: it takes its arrivals from the store, and puts its effects back.
import { NewerFormatError } from "../../common/checked-data.ts";
import type { Reply, User } from "../../rooms/messages.ts";
import { Room } from "../../rooms/room.ts";
import type { RoomSetup } from "../../rooms/setup.ts";
import type { Commit, RoomKey, RoomStore } from "../../rooms/store.ts";
import type { Log } from "./log.ts";

function isNarration({ to, isPreformatted, choices }: Reply): boolean {
  return !to && !isPreformatted && !choices;
}

/** Platforms count messages, so what is said to everyone goes as one, with a game's prompt after it. */
function joined(replies: readonly Reply[]): Reply[] {
  const result: Reply[] = [];
  for (const reply of replies) {
    const last = result.at(-1);
    if (last && isNarration(last) && (isNarration(reply) || reply.choices)) {
      result[result.length - 1] = {
        ...reply,
        text: last.text + (reply.to ? " " : "\n") + reply.text,
      };
    } else result.push(reply);
  }
  return result;
}

/** One connection to a platform, as its rooms see it. */
export interface Network {
  readonly name: string;
  readonly setup: RoomSetup;
  readonly store: RoomStore;
  readonly log: Log;
  /** Undefined while it is offline. */
  readonly onlineSince: number | undefined;
  /** The room has new replies in the store. */
  flush(room: string): void;
  /** The store has failed the room. */
  reportTrouble(room: string, error: unknown): void;
}

/** A message that so many runs have begun and not finished must be what ends the process. */
const MOST_ATTEMPTS = 10;

/** An evaluation that ends this soon is stored once. After a crash in that time, its message is taken again. */
const GRACE_MILLISECONDS = 50;

const NOTICES = {
  damaged:
    "What was stored for this room is damaged. It has been set aside, and the room starts afresh.",
  newer: "This room was stored by a newer Playfold, so I leave it alone.",
  failed: "That failed through a fault of mine. The room is as it was before.",
};

export class OpenRoom {
  readonly key: RoomKey;
  readonly network: Network;
  /** Of its stored environment, as a measure of its memory. */
  characters = 0;
  /** Since when it has always had some evaluation running, if it has one. */
  runningSince = 0;
  /** Undefined for a room that cannot be opened. */
  #room: Room | undefined;
  #consumed = 0;
  /** Since when the store lacks something that has happened, other than a thread's progress. */
  #aheadSince: number | undefined;
  #setAside: string | undefined;
  #notices: Reply[] = [];

  /** This and every method throw if the store fails. The object is then of no more use. */
  constructor(network: Network, room: string) {
    this.network = network;
    this.key = { platform: network.name, room };
    this.#load();
  }

  #load(): void {
    const { store, setup, log } = this.network;
    const stored = store.load(this.key);
    this.characters = (stored?.environment?.length ?? 0) + (stored?.state.length ?? 0);
    try {
      this.#room = new Room(setup, stored);
    } catch (error) {
      log.error("room unreadable", { room: this.key.room, error });
      this.#room = error instanceof NewerFormatError ? undefined : new Room(setup);
      if (!this.#room) return;
      this.#setAside = "damaged";
      this.#notices.push({ text: NOTICES.damaged });
    }
  }

  get nextRunAt(): number | undefined {
    return this.#room?.nextRunAt;
  }

  /** A fault of ours may leave the room half changed, so it goes back to what is stored. */
  #guarded<Result>(act: (room: Room) => Result): Result | undefined {
    try {
      return this.#room && act(this.#room);
    } catch (error) {
      this.network.log.error("room failed", { room: this.key.room, error });
      this.#load();
      this.#notices.push({ text: NOTICES.failed });
      return undefined;
    }
  }

  /** Whose message waits, if any does. */
  get nextUser(): User | undefined {
    return this.network.store.nextArrival(this.key, this.#consumed)?.content.message.user;
  }

  isRunningFor(user: User): boolean {
    return this.#room?.isRunningFor(user) ?? false;
  }

  /** Gives whose it was, if there was one. */
  takeArrival(): User | undefined {
    const arrival = this.network.store.nextArrival(this.key, this.#consumed);
    if (!arrival) return undefined;
    const { message, request } = arrival.content;
    this.#consumed = arrival.number;
    this.#aheadSince ??= performance.now();
    if (!this.#room) this.#notices.push({ text: NOTICES.newer });
    else if (this.network.store.countAttempt(arrival.number) > MOST_ATTEMPTS)
      this.#notices.push({ text: NOTICES.failed, to: message.user });
    else this.#guarded((room) => room.receive(message, request));
    return message.user;
  }

  /** Runs its evaluations in turn, until the time by `performance.now` or until none can run. */
  runUntil(deadline: number): void {
    this.#guarded((room) => {
      while (room.runSlice() && performance.now() < deadline);
    });
  }

  stopEvaluations(): void {
    this.#guarded((room) => room.stopRunning("the bot is too busy to let this run any longer"));
  }

  wake(): void {
    const { onlineSince } = this.network;
    this.#aheadSince ??= performance.now();
    if (onlineSince !== undefined) this.#guarded((room) => room.wake(onlineSince));
  }

  #effects(): Omit<Commit, "consumed"> {
    const room = this.#room;
    const setAside = this.#setAside ?? (room?.wasReset ? "reset" : undefined);
    const snapshot = room?.snapshot(this.network.onlineSince ?? 0);
    return {
      snapshot,
      setAside,
      replies: joined([...this.#notices, ...(room?.takeReplies() ?? [])]),
    };
  }

  get #needsCommit(): boolean {
    if (this.#room?.hasReplies || this.#notices.length > 0) return true;
    if (this.#aheadSince === undefined) return false;
    const isRunningNow = (this.nextRunAt ?? Infinity) <= Date.now();
    return !isRunningNow || performance.now() - this.#aheadSince > GRACE_MILLISECONDS;
  }

  /** Nothing is sent before it is stored, with all that led to it. */
  commit(): void {
    if (!this.#needsCommit) return;
    const effects = this.#guarded(() => this.#effects()) ?? this.#effects();
    this.network.store.commit(this.key, { ...effects, consumed: this.#consumed });
    const { environment, state = "" } = effects.snapshot ?? {};
    this.characters = Math.max(environment?.length ?? this.characters, state.length);
    this.#aheadSince = undefined;
    this.#setAside = undefined;
    this.#notices = [];
    if (effects.replies.length > 0) this.network.flush(this.key.room);
  }
}
