// WebSockets for the hall: their size, whether they are alive, and whether they read what they are sent.
import { type WebSocket, WebSocketServer } from "ws";
import type { Caller } from "../../online/tables/caller.ts";
import type { Hall } from "../../online/tables/hall.ts";
import { type Peer, refuse } from "../../online/tables/visitor.ts";

/** The longest honest one is a hello with a long name. */
export const MOST_BYTES_IN_MESSAGE = 4096;
/** Beyond this a message is not even read, so the only refusal is the WebSocket's own status 1009. */
const MOST_BYTES_READ = 65_536;
/** It has room for the inputs of the longest game, which a newcomer gets at once. */
export const MOST_UNREAD_BYTES = 4 * 2 ** 20;

/** Each connection is checked once a second. A check of them all at once would hold every match up. */
const CHECK_MS = 1000;
const GROUPS = 20;
const MOST_PINGS_BETWEEN_CHECKS = 100;
/** After so long without a word a connection is pinged, and after as long again it is closed. */
const QUIET_MS = 20_000;
const QUIET_IN_REAL_TIME_MS = 2000;
/** A client that waits for the outcome gives up after twice as long. */
const MOST_WAIT_FOR_PROBE_MS = 2000;
const MOST_WAIT_FOR_CLOSE_MS = 2000;

class SocketPeer implements Peer {
  protected readonly socket: WebSocket;

  constructor(socket: WebSocket) {
    this.socket = socket;
  }

  send(text: string): void {
    if (this.socket.bufferedAmount > MOST_UNREAD_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }

  close(): void {
    this.socket.close();
    setTimeout(() => this.socket.terminate(), MOST_WAIT_FOR_CLOSE_MS).unref();
  }
}

class Connection extends SocketPeer {
  readonly #caller: Caller;
  /** In checks. A server that stood still has not given its clients any time to answer. */
  #quiet = 0;
  #isPinged = false;
  /** Those that it has sent since the last check, and its pongs. */
  #pings = 0;
  #probe: { readonly ended: Promise<void>; end(): void } | undefined;

  constructor(socket: WebSocket, hall: Hall, closed: (connection: Connection) => void) {
    super(socket);
    this.#caller = hall.connect(this);
    socket.on("message", (data: Buffer) => this.#receive(data));
    socket.on("ping", () => this.#countPing());
    socket.on("pong", () => {
      this.#hear();
      this.#countPing();
    });
    // The library has begun to close it, with the status that says why.
    socket.on("error", () => this.close());
    socket.on("close", () => {
      closed(this);
      this.#caller.closed();
      this.#probe?.end();
    });
  }

  #hear(): void {
    this.#quiet = 0;
    this.#isPinged = false;
    this.#probe?.end();
  }

  probe(): Promise<void> {
    if (this.socket.readyState === this.socket.CLOSED) return Promise.resolve();
    if (this.#probe) return this.#probe.ended;
    const endIfSilent = (): void => {
      if (this.#probe?.ended === ended) this.socket.terminate();
    };
    // After a stall of the server's own, the answer may be waiting to be read.
    const timer = setTimeout(() => setImmediate(endIfSilent), MOST_WAIT_FOR_PROBE_MS);
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = () => {
        clearTimeout(timer);
        this.#probe = undefined;
        resolve();
      };
    });
    this.#probe = { ended, end };
    this.socket.ping();
    return ended;
  }

  /** The library answers pings, so they pass no other limit. */
  #countPing(): void {
    if (++this.#pings > MOST_PINGS_BETWEEN_CHECKS) this.socket.terminate();
  }

  #receive(data: Buffer): void {
    this.#hear();
    if (data.length <= MOST_BYTES_IN_MESSAGE) this.#caller.received(data.toString());
    else {
      const reason = `The server refuses a message: it has over ${MOST_BYTES_IN_MESSAGE} bytes.`;
      refuse(this, reason, false);
      this.#caller.closed();
    }
  }

  check(): void {
    const { socket } = this;
    // Pongs are the only thing that is sent without a look at what is still unread.
    if (this.#pings > 0 && socket.bufferedAmount > 2 * MOST_UNREAD_BYTES) socket.terminate();
    this.#pings = 0;
    const most = this.#caller.isInRealTime ? QUIET_IN_REAL_TIME_MS : QUIET_MS;
    if (++this.#quiet * CHECK_MS < most) return;
    if (this.#isPinged) socket.terminate();
    else socket.ping();
    this.#quiet = 0;
    this.#isPinged = true;
  }
}

export class Sockets {
  readonly upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MOST_BYTES_READ,
  });
  readonly #hall: Hall;
  readonly #groups = Array.from({ length: GROUPS }, () => new Set<Connection>());
  readonly #checker = setInterval(() => this.#checkNextGroup(), CHECK_MS / GROUPS).unref();
  #taken = 0;
  #checked = 0;

  constructor(hall: Hall) {
    this.#hall = hall;
  }

  get count(): number {
    return this.#groups.reduce((count, { size }) => count + size, 0);
  }

  turnAway(socket: WebSocket, reason: string, mayRetry: boolean): void {
    socket.on("error", () => socket.terminate());
    refuse(new SocketPeer(socket), reason, mayRetry);
  }

  /** `leave` is called when the connection has closed. */
  take(socket: WebSocket, leave: () => void): void {
    const group = this.#groups[this.#taken++ % GROUPS] as Set<Connection>;
    const closed = (connection: Connection): void => {
      group.delete(connection);
      leave();
    };
    group.add(new Connection(socket, this.#hall, closed));
  }

  #checkNextGroup(): void {
    for (const connection of this.#groups[this.#checked++ % GROUPS] ?? []) connection.check();
  }

  close(): void {
    clearInterval(this.#checker);
    for (const group of this.#groups) for (const connection of group) connection.close();
  }
}
