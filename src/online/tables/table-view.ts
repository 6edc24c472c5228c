// The parts of a table as everybody at it sees them.
import type { Game, Seat } from "../../kernel/game.ts";
import type { SeatView, TableView } from "../protocol.ts";
import type { Absences } from "./absences.ts";
import { describeOptions, fewestSeats, hasComputer } from "./offers.ts";
import type { Roster } from "./roster.ts";
import type { StoredTable } from "./stored-table.ts";

type Unchanging = Omit<
  TableView,
  "phase" | "round" | "seats" | "you" | "isRemoved" | "host" | "onlookers"
>;

export function describeOpening(
  game: Game,
  { options, startsWhenFull }: Pick<StoredTable, "options" | "startsWhenFull">,
): Unchanging {
  return {
    title: game.title,
    summary: game.summary,
    options: describeOptions(game, options),
    fewestSeats: fewestSeats(game),
    mostSeats: game.seats.max,
    hasComputer: hasComputer(game),
    startsWhenFull,
  };
}

export function seatViews(roster: Roster, away: readonly Seat[], absences: Absences): SeatView[] {
  return roster.names.map((name, seat) => {
    const occupant = roster.seats[seat];
    const person = occupant?.kind === "person" ? occupant : undefined;
    const presence = away.includes(seat) ? "away" : "here";
    return {
      kind: occupant?.kind ?? "free",
      name,
      strength: occupant?.kind === "computer" ? occupant.strength : undefined,
      isBot: person?.isBot ?? false,
      presence: person?.hasLeft ? "left" : presence,
      awayUntil: absences.deadlineOf(seat),
      wins: occupant?.wins ?? 0,
      wantsRematch: person?.wantsRematch ?? false,
    };
  });
}
