// Joining rooms. One that cannot be reached yet does not stop the bot in the others.
import { backOff } from "../back-off.ts";
import type { Log } from "../log.ts";
import { NotedSet } from "../noted-set.ts";
import { type Inbox, RetryLater } from "../transport.ts";
import { type Api, isFinal } from "./api.ts";
import type { MatrixSettings } from "./settings.ts";

export class Joiner {
  readonly #api: Api;
  readonly #invitations: NotedSet;
  readonly #settings: MatrixSettings;
  readonly #log: Log;
  readonly #waiting = new Map<string, { failures: number; due: number }>();
  readonly #refused = new Set<string>();

  constructor(api: Api, inbox: Inbox, settings: MatrixSettings, log: Log) {
    this.#api = api;
    this.#invitations = new NotedSet(inbox, "invitations");
    this.#settings = settings;
    this.#log = log;
    this.#add([...settings.rooms, ...this.#invitations.all()]);
  }

  /** A sync gives an invitation only once, so it is noted until it has been taken up. */
  invited(rooms: readonly string[]): void {
    if (rooms.length === 0) return;
    // It may be to a configured room, whose alias does not tell.
    this.#add(this.#settings.rooms.filter((room) => this.#refused.delete(room)));
    if (!this.#settings.acceptInvites) return;
    this.#invitations.add(rooms);
    this.#add(rooms);
  }

  async joinDue(): Promise<void> {
    for (const [room, { failures, due }] of this.#waiting) {
      if (due <= Date.now()) await this.#join(room, failures);
    }
  }

  async #join(room: string, failures: number): Promise<void> {
    try {
      await this.#api.call("POST", ["join", room], { body: {} });
    } catch (error) {
      this.#log.warn("join failed", { room, error });
      if (!isFinal(error)) {
        const delay = error instanceof RetryLater ? error.milliseconds : backOff(failures + 1);
        this.#waiting.set(room, { failures: failures + 1, due: Date.now() + delay });
        return;
      }
      if (this.#settings.rooms.includes(room)) this.#refused.add(room);
    }
    this.#waiting.delete(room);
    this.#invitations.delete(room);
  }

  #add(rooms: readonly string[]): void {
    for (const room of rooms) this.#waiting.set(room, { failures: 0, due: 0 });
  }
}
