// The online server's routes: the arcade's pages, the list of games, opening a match, the socket and the health check.
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { checkShape, parseJson } from "../../common/checked-data.ts";
import { UserError } from "../../common/user-error.ts";
import {
  NO_SUCH_MATCH,
  type Offer,
  OPENING,
  ROUTES,
  STANDING_REQUEST,
} from "../../online/protocol.ts";
import { SERVER_MARK } from "../../online/server-mark.ts";
import { Hall, type HallSetup } from "../../online/tables/hall.ts";
import { fewestSeats } from "../../online/tables/offers.ts";
import { newChance, newId } from "./chance.ts";
import { type AddressLimits, Gate, isFromOwnPage } from "./gate.ts";
import { steerHeapGrowth } from "./heap-growth.ts";
import { servingPages } from "./pages.ts";
import { Sockets } from "./sockets.ts";
import { SYSTEM_TIMERS } from "./timers.ts";

export const MOST_BYTES_IN_OPENING = 65_536;
const MOST_WAIT_FOR_REQUEST_MS = 10_000;
const TIDYING_MS = 60_000;

const WRONG_ORIGIN =
  "This page's address is not one that the server knows as its own. Its operator can name it with --public-url.";

const TOO_MANY = "There are too many connections from your address.";

type Answer = [status: number, body: unknown];

export interface ServerSetup
  extends Pick<HallSetup, "games" | "store" | "log" | "ticked">,
    Partial<Pick<HallSetup, "newChance">> {
  /** The folder of the built arcade. */
  readonly pages: string;
  /** Every address at which a browser may have loaded those. */
  readonly addresses: readonly string[];
  readonly limits: AddressLimits;
  readonly trustsProxy: boolean;
}

/** Tells the page that it has a server, and lets it follow a match to another. */
function markedAsServed(html: string): string {
  return html
    .replace("default-src 'self';", "$& connect-src 'self' ws: wss:;")
    .replace("<title>", `<meta name="${SERVER_MARK}" content="">\n    $&`);
}

function reply(response: ServerResponse, status: number, body: unknown): void {
  const headers = {
    "content-type": "application/json",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  };
  response.writeHead(status, headers).end(`${JSON.stringify(body)}\n`);
}

/** A closure would keep the request in memory for as long as its connection lasts. */
function destroy(this: Duplex): void {
  this.destroy();
}

const routeOf = ({ url = "" }: IncomingMessage): string => url.replace(/^\/|\?.*/gs, "");

export class MatchServer {
  readonly hall: Hall;
  readonly #http: Server;
  readonly #setup: ServerSetup;
  readonly #gate: Gate;
  readonly #sockets: Sockets;
  readonly #pages: RequestListener;
  readonly #tidier: NodeJS.Timeout;
  readonly #stopSteeringHeap = steerHeapGrowth();

  /** `http` is listening already, since its port is part of the setup. */
  constructor(http: Server, setup: ServerSetup) {
    this.hall = new Hall({ newId, newChance, ...setup, timers: SYSTEM_TIMERS });
    this.#http = http;
    this.#setup = setup;
    this.#gate = new Gate(setup.limits, setup.trustsProxy);
    this.#sockets = new Sockets(this.hall);
    this.#pages = servingPages(setup.pages, markedAsServed);
    this.#tidier = setInterval(() => this.#gate.forgetIdle(performance.now()), TIDYING_MS).unref();
    http.requestTimeout = MOST_WAIT_FOR_REQUEST_MS;
    http.headersTimeout = MOST_WAIT_FOR_REQUEST_MS;
    http.on("request", (request, response) => this.#answer(request, response));
    http.on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
  }

  #isFromOwnPage(request: IncomingMessage): boolean {
    const { servers, formerServers } = this.hall;
    return isFromOwnPage(request, [...this.#setup.addresses, ...servers, ...formerServers]);
  }

  get #offers(): Offer[] {
    return [...this.#setup.games].map(([name, game]) => {
      const { title, summary, source, seats } = game;
      return { name, title, summary, source, fewestSeats: fewestSeats(game), mostSeats: seats.max };
    });
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const route = routeOf(request);
    const { isHealthy, openTables } = this.hall;
    if (route === ROUTES.health) {
      const figures = { matches: openTables, connections: this.#sockets.count };
      reply(response, isHealthy ? 200 : 503, {
        status: isHealthy ? "ok" : "no database",
        ...figures,
      });
    } else if (route === ROUTES.games) reply(response, 200, this.#offers);
    else if (route !== ROUTES.matches && route !== ROUTES.standing) this.#pages(request, response);
    else void this.#answerPost(request).then(([status, body]) => reply(response, status, body));
  }

  async #answerPost(request: IncomingMessage): Promise<Answer> {
    if (request.method !== "POST") return [405, { error: "This takes only POST." }];
    if (!this.#isFromOwnPage(request)) return [403, { error: WRONG_ORIGIN }];
    if (!(Number(request.headers["content-length"]) <= MOST_BYTES_IN_OPENING))
      return [
        413,
        { error: `A request must give its length, of at most ${MOST_BYTES_IN_OPENING} bytes.` },
      ];
    try {
      const isOpening = routeOf(request) === ROUTES.matches;
      return await (isOpening ? this.#openMatch(request) : this.#tellStanding(request));
    } catch (error) {
      if (error instanceof UserError) return [400, { error: error.message }];
      this.#setup.log("failed", { error });
      return [503, { error: "The server cannot do that just now." }];
    }
  }

  async #openMatch(request: IncomingMessage): Promise<Answer> {
    if (!this.#gate.admitMatch(request, performance.now()))
      return [
        429,
        { error: "Too many matches have been opened from your address. Try again later." },
      ];
    return [201, { id: await this.hall.open(checkShape(OPENING, parseJson(await text(request)))) }];
  }

  /** It counts as a connection that closes at once. */
  async #tellStanding(request: IncomingMessage): Promise<Answer> {
    const leave = this.#gate.admitConnection(request, performance.now());
    if (!leave) return [429, { error: TOO_MANY }];
    leave();
    const { id } = checkShape(STANDING_REQUEST, parseJson(await text(request)));
    const standing = await this.hall.standing(id);
    return standing ? [200, standing] : [404, { error: NO_SUCH_MATCH }];
  }

  /** A refusal goes through the socket, since a page cannot read why an upgrade failed. */
  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on("error", destroy);
    if (routeOf(request) !== ROUTES.socket) {
      stream.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => stream.destroy());
      return;
    }
    const sockets = this.#sockets;
    sockets.upgrader.handleUpgrade(request, stream, head, (socket) => {
      const isOwn = this.#isFromOwnPage(request);
      const leave = isOwn ? this.#gate.admitConnection(request, performance.now()) : undefined;
      if (!isOwn) sockets.turnAway(socket, WRONG_ORIGIN, false);
      else if (!leave) sockets.turnAway(socket, TOO_MANY, true);
      else sockets.take(socket, leave);
    });
  }

  /** Every match is stored. Its clients are told to try again. */
  async close(): Promise<void> {
    clearInterval(this.#tidier);
    this.#stopSteeringHeap();
    this.#http.close();
    await this.hall.close();
    this.#sockets.close();
    this.#http.closeAllConnections();
  }
}
