// What every screen says about an online match.
import { counted } from "../../common/text.ts";
import type { Seat } from "../../kernel/game.ts";
import type { SeatView, TableView } from "../protocol.ts";
import type { Guest } from "./guest.ts";

export const RECONNECTING = "The connection is lost. Trying again...";

const namesOf = (seats: readonly SeatView[]): string => seats.map(({ name }) => name).join(" and ");

function awayAt({ seats }: TableView): SeatView[] {
  return seats.filter(({ presence }) => presence === "away");
}

export function canStart(table: TableView): boolean {
  const taken = table.seats.filter(({ kind }) => kind !== "free");
  return taken.length >= table.fewestSeats && awayAt(table).length === 0;
}

export function maySit({ you, isRemoved, seats }: TableView): boolean {
  return you === null && !isRemoved && seats.some(({ kind }) => kind === "free");
}

/** What stands beside a name in the lobby. */
export function notesOn(seat: Seat, { seats, you, host }: TableView): string[] {
  const notes = {
    you: seat === you,
    host: seat === host,
    bot: seats[seat]?.isBot,
    away: seats[seat]?.presence === "away",
  };
  return Object.entries(notes).flatMap(([note, isSo]) => (isSo ? [note] : []));
}

/** What a lobby is waiting for. */
export function describeLobby(table: TableView): string {
  const { seats, host, you, fewestSeats, startsWhenFull } = table;
  if (table.isRemoved) return "The host has removed you, so you can only watch.";
  const free = seats.filter(({ kind }) => kind === "free").length;
  const missing = startsWhenFull ? free : fewestSeats - (seats.length - free);
  if (missing > 0) return `Waiting for ${counted(missing, "more player")}.`;
  if (!canStart(table)) return `Waiting for ${namesOf(awayAt(table))} to come back.`;
  return you === host
    ? "Start when you are ready."
    : `Waiting for ${seats[host ?? 0]?.name} to start.`;
}

/** Who is away during a game, and for how much longer they may be. Undefined if nobody is. */
export function describeAbsence(guest: Guest): string | undefined {
  const away = guest.table?.phase === "playing" ? awayAt(guest.table) : [];
  if (away.length === 0) return undefined;
  const seconds = Math.ceil(
    (Math.min(...away.map(({ awayUntil = Infinity }) => awayUntil)) - guest.serverNow()) / 1000,
  );
  const time =
    seconds > 90
      ? counted(Math.round(seconds / 60), "minute")
      : counted(Math.max(seconds, 0), "second");
  const verb = away.length > 1 ? "are" : "is";
  return `${namesOf(away)} ${verb} away${seconds < Infinity ? `, with ${time} to come back` : ""}.`;
}

/** The wins so far, such as "Ann 2, Bob 1". */
export function describeTally({ seats }: TableView): string {
  const taken = seats.filter(({ kind }) => kind !== "free");
  return taken.map(({ name, wins }) => `${name} ${wins}`).join(", ");
}

/** After a game. Undefined while nobody has asked for a rematch or gone. */
export function describeRematch({ seats, you }: TableView): string | undefined {
  const people = seats.filter(({ kind }) => kind === "person");
  const present = people.filter(({ presence }) => presence !== "left");
  const keen = present.filter(({ wantsRematch }) => wantsRematch);
  const gone = people.filter(({ presence }) => presence === "left");
  if (you !== null && seats[you]?.wantsRematch)
    return `Waiting for ${namesOf(present.filter(({ wantsRematch }) => !wantsRematch))}.`;
  if (keen.length > 0) return `${namesOf(keen)} ${keen.length > 1 ? "want" : "wants"} a rematch.`;
  return gone.length > 0 ? `${namesOf(gone)} ${gone.length > 1 ? "have" : "has"} left.` : undefined;
}
