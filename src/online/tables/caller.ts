// The hall's end of one connection: it takes the hello, limits the rate, and passes the rest to the table.
import { type Rate, TokenBucket } from "../../common/token-bucket.ts";
import { UserError } from "../../common/user-error.ts";
import { type Hello, readClientMessage } from "../protocol.ts";
import type { OpenTable } from "./open-table.ts";
import type { Timers } from "./turns.ts";
import { type Peer, refuse, send } from "./visitor.ts";

/** From one connection. The fastest players send about 30 a second. */
export const MESSAGE_RATE: Rate = { burst: 300, perSecond: 100 };

const MOST_WAIT_FOR_HELLO_MS = 10_000;

/** What a caller needs of the hall. */
export interface Reception {
  readonly timers: Timers;
  /** Finds the table. Undefined if the peer has been sent away. */
  admit(peer: Peer, hello: Hello): Promise<OpenTable | undefined>;
  servers(): readonly string[];
}

export class Caller {
  readonly #peer: Peer;
  readonly #reception: Reception;
  readonly #rate = new TokenBucket(MESSAGE_RATE);
  #stage: "new" | "greeted" | "gone" = "new";
  #cancelWait: (() => void) | undefined;
  #table: OpenTable | undefined;

  constructor(peer: Peer, reception: Reception) {
    this.#peer = peer;
    this.#reception = reception;
    this.#cancelWait = reception.timers.after(MOST_WAIT_FOR_HELLO_MS, () =>
      refuse(peer, "No hello came.", true),
    );
  }

  /** Its match stands still if it has gone, so that should be found out quickly. */
  get isInRealTime(): boolean {
    return this.#table?.isRealTime ?? false;
  }

  received(text: string): void {
    try {
      if (this.#stage !== "gone") this.#obey(text);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refuse(this.#peer, `The server refuses a message: ${error.message}.`, false);
      this.closed();
    }
  }

  closed(): void {
    if (this.#stage !== "gone") this.#table?.depart(this.#peer);
    this.#stage = "gone";
    this.#cancelWait?.();
  }

  #obey(text: string): void {
    const now = this.#reception.timers.now();
    this.#rate.take(now);
    if (this.#rate.tokensAt(now) < 0)
      throw new UserError(`more than ${MESSAGE_RATE.perSecond} came in a second`);
    const message = readClientMessage(text);
    if (message.kind === "hello" && this.#stage === "new") {
      this.#stage = "greeted";
      this.#cancelWait?.();
      // It would keep its timer in memory for as long as the connection lasts.
      this.#cancelWait = undefined;
      void this.#greet(message);
    } else if (!this.#table || message.kind === "hello")
      throw new UserError('one "hello" comes first, and then the server\'s "welcome"');
    else if (message.kind === "ping") send(this.#peer, { kind: "pong", sent: message.sent, now });
    else this.#table.receive(this.#peer, message);
  }

  async #greet(hello: Hello): Promise<void> {
    const { admit, timers, servers } = this.#reception;
    const table = await admit(this.#peer, hello);
    await table?.makeWayFor(hello);
    if (!table || this.#stage === "gone") return;
    this.#table = table;
    send(this.#peer, { kind: "welcome", now: timers.now(), servers: [...servers()] });
    table.arrive(this.#peer, hello);
  }
}
