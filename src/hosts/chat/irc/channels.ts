// The channels where the bot belongs, and getting into them.
import type { Log } from "../log.ts";
import { NotedSet } from "../noted-set.ts";
import { splitText } from "../split-text.ts";
import { type Inbox, Undeliverable } from "../transport.ts";
import type { Connection } from "./connection.ts";
import type { Dialect } from "./dialect.ts";
import { isChannel, isRefusal, KEPT_OUT, type Line } from "./protocol.ts";
import type { Roster } from "./roster.ts";

const LIST_BYTES = 400;

interface Surroundings {
  readonly connection: Connection;
  readonly dialect: Dialect;
  readonly roster: Roster;
  readonly inbox: Inbox;
  readonly log: Log;
}

export class Channels {
  readonly #configured: readonly string[];
  readonly #around: Surroundings;
  readonly #invited: NotedSet;
  /** Those that have kicked or refused the bot during this connection. */
  readonly #unwelcome = new Set<string>();

  constructor(configured: readonly string[], surroundings: Surroundings) {
    this.#configured = configured;
    this.#around = surroundings;
    this.#invited = new NotedSet(surroundings.inbox, "invited");
  }

  async joinMissing(): Promise<void> {
    const missing = this.#wanted().filter((channel) => !this.#around.roster.isJoined(channel));
    for (const list of splitText(missing.join(" "), LIST_BYTES, Buffer.byteLength)) {
      const heard = await this.#around.connection.exchange([
        `JOIN ${list.trim().replaceAll(" ", ",")}`,
      ]);
      for (const line of heard.filter(isRefusal)) this.#noteRefusal(line);
    }
  }

  /** Throws an error that says whether to try again, unless the bot is in the channel. */
  async enter(channel: string): Promise<void> {
    if (this.#around.roster.isJoined(channel)) return;
    if (this.#wanted().includes(channel)) await this.joinMissing();
    if (this.#around.roster.isJoined(channel)) return;
    if (this.#wanted().includes(channel)) throw new Error(`not yet in ${channel}`);
    throw new Undeliverable(`not in ${channel}`);
  }

  invited(name: string, acceptsAny: boolean): void {
    const { dialect, connection } = this.#around;
    const channel = dialect.fold(name);
    const isConfigured = this.#configured.some((other) => dialect.isSame(other, channel));
    if (!isChannel(channel) || !(acceptsAny || isConfigured)) return;
    if (!isConfigured) this.#invited.add([channel]);
    this.#unwelcome.delete(channel);
    connection.write(`JOIN ${channel}`);
  }

  turnedOut(name: string): void {
    const channel = this.#around.dialect.fold(name);
    this.#unwelcome.add(channel);
    this.#invited.delete(channel);
  }

  #noteRefusal({ command, params }: Line): void {
    const [, channel = ""] = params;
    this.#around.log.warn("join refused", { channel, reason: params.at(-1) });
    if (KEPT_OUT.includes(command)) this.turnedOut(channel);
  }

  #wanted(): string[] {
    const all = [...this.#configured, ...this.#invited.all()].map((name) =>
      this.#around.dialect.fold(name),
    );
    return [...new Set(all)].filter((channel) => !this.#unwelcome.has(channel));
  }
}
