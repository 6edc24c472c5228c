// What a client and a server say to each other: one JSON object in each WebSocket message.
import * as v from "valibot";
import { checkShape } from "../common/checked-data.ts";
import { UserError } from "../common/user-error.ts";
import { MAX_TEXT_INPUT, STRENGTHS } from "../kernel/game.ts";
import { INPUT_ROW, SETUP } from "../kernel/replay-shapes.ts";
import { ACTION, CONTROLS, OPTION_VALUES, SOUNDS } from "../kernel/shapes.ts";
import { FRAME_PATCH } from "./frame-patch.ts";

/** Both ends must have the same. */
export const PROTOCOL_VERSION = 1;

/** These follow the server's address. */
export const ROUTES = {
  socket: "socket",
  games: "api/games",
  matches: "api/matches",
  standing: "api/standing",
  health: "health",
} as const;

export const MOST_EARLIER_TOKENS = 8;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.finite());
const text = v.string();
const message = <const Kind extends string, const Entries extends v.ObjectEntries>(
  kind: Kind,
  entries: Entries,
) => v.object({ kind: v.literal(kind), ...entries });

export const MATCH_ID = v.pipe(text, v.regex(/^[a-z\d]{8,32}$/, "this is not a match's id"));

/** At least 128 bits, which the client has drawn. No message of an error repeats it. */
export const TOKEN = v.pipe(
  v.string("a token is text"),
  v.regex(/^[\w-]{32,64}$/, "this is not a token"),
);

const HELLO = message("hello", {
  version: count,
  match: MATCH_ID,
  token: TOKEN,
  /** Those that this device has used in this match. It gets such a seat back if nobody is in it. */
  earlier: v.pipe(v.array(TOKEN, "this is not a list"), v.maxLength(MOST_EARLIER_TOKENS)),
  name: v.pipe(text, v.maxLength(MAX_TEXT_INPUT)),
  /** A "bot" is played by the computer. */
  wish: v.picklist(["seat", "watch", "bot"]),
});

/** The commonest come first, since they are tried in order. */
export const CLIENT_MESSAGE = v.variant("kind", [
  /** A move in a match that is sent as inputs. Each comes back in "inputs", perhaps with a later tick. */
  message("input", { row: INPUT_ROW }),
  /** A move in a match that is sent as frames. Each gets an "answer". */
  message("act", { action: ACTION }),
  message("ping", { sent: time }),
  HELLO,
  message("sit", {}),
  message("rematch", {}),
  message("leave", {}),
  // Only for the host.
  message("start", {}),
  message("computer", { seat: count, strength: v.picklist(STRENGTHS) }),
  message("remove", { seat: count }),
  message("resize", { seats: count }),
]);

const SEAT_VIEW = v.object({
  kind: v.picklist(["free", "person", "computer"]),
  /** Empty for a free seat. */
  name: text,
  strength: v.optional(v.picklist(STRENGTHS)),
  /** The person has asked the computer to play for them. */
  isBot: v.boolean(),
  /** "away" has lost the connection and may return, and "left" will not. */
  presence: v.picklist(["here", "away", "left"]),
  /** On the server's clock, when one who is away will lose the seat. */
  awayUntil: v.optional(time),
  wins: count,
  wantsRematch: v.boolean(),
});

const TABLE_VIEW = v.object({
  title: text,
  summary: text,
  options: v.array(v.object({ label: text, value: text })),
  phase: v.picklist(["lobby", "playing", "over"]),
  /** How many games have begun. */
  round: count,
  seats: v.pipe(v.array(SEAT_VIEW), v.maxLength(99)),
  fewestSeats: count,
  mostSeats: count,
  hasComputer: v.boolean(),
  /** Nobody need say "start". */
  startsWhenFull: v.boolean(),
  /** Seats. `you` is null for an onlooker. */
  you: v.nullable(count),
  host: v.nullable(count),
  /** The host has removed this viewer, who may now only watch. */
  isRemoved: v.boolean(),
  onlookers: count,
});

/** The match's time is `seconds`, and whatever has passed on the server's clock after `since`. With null it stands still. */
const MATCH_CLOCK = v.object({ seconds: time, since: v.nullable(time) });

const ABOUT_GAME = v.object({
  id: text,
  title: text,
  summary: text,
  controls: CONTROLS,
  options: OPTION_VALUES,
  names: v.array(text),
  remarks: v.array(text),
  hasClock: v.boolean(),
  hasTurns: v.boolean(),
  isRace: v.boolean(),
  isOpen: v.boolean(),
});

/** What a client needs to run the match itself. */
const RULES = v.object({ game: text, rulesVersion: count, ...SETUP.entries });

export const RESULT = v.object({
  winners: v.array(count),
  reason: text,
  /** If a fault in the game's code ended it, the full report. */
  error: v.optional(text),
});

const ADDRESS = v.pipe(text, v.url(), v.regex(/^https?:/));

export const SERVER_MESSAGE = v.variant("kind", [
  /** `now` is the server's clock, in milliseconds. `servers` are all that share its matches. */
  message("welcome", { now: time, servers: v.array(ADDRESS) }),
  message("servers", { servers: v.array(ADDRESS) }),
  message("pong", { sent: time, now: time }),
  message("table", { table: TABLE_VIEW }),
  /** The match is sent as inputs if there are `rules`, and otherwise as frames. */
  message("begin", { about: ABOUT_GAME, seat: v.nullable(count), rules: v.optional(RULES) }),
  /** By seat. They change when the computer takes over from a player who has left. */
  message("names", { names: v.array(text) }),
  message("clock", { clock: MATCH_CLOCK }),
  /** No input will come any more for a tick before `confirmed`. */
  message("inputs", { rows: v.array(INPUT_ROW), confirmed: count }),
  message("frame", {
    patch: v.optional(FRAME_PATCH),
    turn: v.optional(count),
    sounds: v.optional(SOUNDS),
  }),
  /** Without `refused`, the move has been made and stored. */
  message("answer", { refused: v.optional(text), sounds: v.optional(SOUNDS) }),
  /** `replay` is the text of a replay file. */
  message("over", { result: RESULT, replay: text }),
  /** Why something that was asked for was not done. */
  message("notice", { text }),
  // The server closes the connection after these two.
  message("moved", { server: ADDRESS }),
  message("refused", { reason: text, mayRetry: v.boolean() }),
]);

export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;
export type ServerMessage = v.InferOutput<typeof SERVER_MESSAGE>;
export type Said<Kind extends ServerMessage["kind"]> = Extract<ServerMessage, { kind: Kind }>;
export type Hello = v.InferOutput<typeof HELLO>;
export type SeatView = v.InferOutput<typeof SEAT_VIEW>;
export type TableView = v.InferOutput<typeof TABLE_VIEW>;
export type MatchClock = v.InferOutput<typeof MATCH_CLOCK>;
export type AboutGame = v.InferOutput<typeof ABOUT_GAME>;
export type Rules = v.InferOutput<typeof RULES>;
export type Result = v.InferOutput<typeof RESULT>;

/** What is posted to open a match. The answer is `{ id }`, or `{ error }` with a status that says so. */
export const OPENING = v.object({
  game: text,
  options: v.optional(OPTION_VALUES, {}),
  seats: v.optional(count),
  startsWhenFull: v.optional(v.boolean(), false),
  /** The first seats are kept for these. Whoever gives a `ticket` among their earlier tokens gets that seat. */
  players: v.optional(
    v.array(v.object({ name: v.pipe(text, v.maxLength(MAX_TEXT_INPUT)), ticket: TOKEN })),
  ),
  /** They get the seats after those. */
  computers: v.optional(v.array(v.picklist(STRENGTHS))),
});

export type Opening = v.InferInput<typeof OPENING>;

/** The last game that has ended at a match. It is told by names, since seats change for a rematch. */
export const LAST_RESULT = v.object({
  round: count,
  winners: v.array(text),
  reason: text,
  tally: v.array(v.object({ name: text, wins: count })),
});

/** Posted to `ROUTES.standing`, since a proxy would log an id in the path. */
export const STANDING_REQUEST = v.object({ id: MATCH_ID });

/** With status 404. A proxy's own 404 says nothing about the match. */
export const NO_SUCH_MATCH = "There is no such match.";

/** What a player is told of that. */
export const LINK_LEADS_NOWHERE = `${NO_SUCH_MATCH} Its link may be incomplete, or it may have expired.`;

/** The answer to a `STANDING_REQUEST` for a match that exists. */
export const STANDING = v.object({ title: text, round: count, last: v.optional(LAST_RESULT) });

export type LastResult = v.InferOutput<typeof LAST_RESULT>;
export type Standing = v.InferOutput<typeof STANDING>;

/** One of the list at `ROUTES.games`. A game that the operator named by its file has its `source`. */
export const OFFER = v.object({
  name: text,
  title: text,
  summary: text,
  fewestSeats: count,
  mostSeats: count,
  source: v.optional(text),
});

export type Offer = v.InferOutput<typeof OFFER>;

export function secondsOn({ seconds, since }: MatchClock, now: number): number {
  return seconds + Math.max(now - (since ?? now), 0) / 1000;
}

export function isRunning({ since }: MatchClock, now: number): boolean {
  return since !== null && since <= now;
}

/** The parser's own words would quote the text, which may hold a token. */
function parseMessage(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new UserError("this is not JSON");
  }
}

/** A later version's greeting may have any other shape. */
const ANY_HELLO = v.pick(HELLO, ["kind", "version"]);

/** Throws a UserError. */
export function readClientMessage(json: string): ClientMessage {
  const data = parseMessage(json);
  if (v.is(ANY_HELLO, data) && data.version !== PROTOCOL_VERSION)
    throw new UserError(
      `this server speaks version ${PROTOCOL_VERSION} of the protocol, and not version ${data.version}; use the same release of Playfold`,
    );
  return checkShape(CLIENT_MESSAGE, data);
}

/** Throws a UserError. */
export function readServerMessage(json: string): ServerMessage {
  return checkShape(SERVER_MESSAGE, parseMessage(json));
}
