// How several people share one keyboard and one screen.
import { type Button, type Game, type Seat, seatsOf, type Viewer } from "../kernel/game.ts";
import { playerName } from "../kernel/phrase.ts";
import type { MatchInfo, MatchStatus } from "../runner/view.ts";

/** The seat of a person who plays alone. */
export const PLAYER: Seat = 0;

const SPLIT_SEATS: readonly Seat[] = [0, 1];

/** A button that is one player's own. Settings know it by its name, such as "p2-left". */
export interface SeatButton extends Button {
  readonly plays: { readonly seat: Seat; readonly button: string };
}

const RIGHT_HALF: ReadonlySet<string> = new Set([
  ...["up", "down", "left", "right", "enter", "backspace", "delete", "insert"],
  ...["home", "end", "pageup", "pagedown"],
  ..."67890-=yuiop[]\\hjkl;'nm,./",
]);

/** What the names of a seat's own buttons begin with. */
export function seatPrefix(seat: Seat): string {
  return `p${seat + 1}`;
}

/** Unless a button says otherwise, the first player has its keys on the left half of the keyboard, and the second those on the right. */
function keysOfSeat({ keys, seatKeys }: Button, seat: Seat): readonly string[] {
  if (seatKeys) return seatKeys[seat] ?? [];
  return SPLIT_SEATS.includes(seat)
    ? keys.filter((key) => RIGHT_HALF.has(key) === (seat === 1))
    : [];
}

export function seatButton(button: Button, seat: Seat): SeatButton {
  return {
    ...button,
    name: `${seatPrefix(seat)}-${button.name}`,
    label: `${playerName(seat)}: ${button.label}`,
    keys: keysOfSeat(button, seat),
    plays: { seat, button: button.name },
  };
}

/** The buttons for several who play at once. Empty unless each has a key for every button. */
export function splitButtons(buttons: readonly Button[], people = 2): SeatButton[] {
  const wanted = buttons.filter(({ seatKeys }) => seatKeys?.length !== 0);
  const split = seatsOf(people).flatMap((seat) => wanted.map((button) => seatButton(button, seat)));
  return split.every(({ keys }) => keys.length > 0) ? split : [];
}

/** Whether several people play at once, each with keys of their own. */
export function isSplit(
  info: Pick<MatchInfo, "people" | "hasClock" | "hasTurns" | "controls">,
): boolean {
  const { people, hasClock, hasTurns, controls } = info;
  const isAtOnce = !hasTurns && (hasClock || controls.buttons.some(({ seatKeys }) => seatKeys));
  return people > 1 && isAtOnce && splitButtons(controls.buttons, people).length > 0;
}

function splitsFor({ clock, turn, controls }: Game, people: number): boolean {
  return isSplit({ people, hasClock: clock !== undefined, hasTurns: turn !== undefined, controls });
}

/** How many people can share one keyboard. */
export function mostAtKeyboard(game: Game): number {
  const { seats, turn } = game;
  if (turn || seats.min > 1) return seats.max;
  let people = 1;
  while (people < seats.max && splitsFor(game, people + 1)) people++;
  return people;
}

/** How so many people play it, in a sentence for a menu. */
export function sharingNote(game: Game, people: number): string {
  if (!splitsFor(game, Math.max(people, 2))) return "They take turns at this screen.";
  return game.controls.buttons.some(({ seatKeys }) => seatKeys)
    ? "They play at once, each with keys of their own."
    : "Two play at once, each with half of the keyboard.";
}

/**
 * Whose the shared keys are. People follow the game's turns, or else pass the keyboard on after
 * each move. Undefined while it is the computer's turn.
 */
export function personToMove(
  { peopleSeats }: MatchInfo,
  { turn, lastMover = -1 }: MatchStatus,
): Seat | undefined {
  if (peopleSeats.length === 1) return peopleSeats[0];
  if (turn !== undefined) return peopleSeats.includes(turn) ? turn : undefined;
  return peopleSeats.find((seat) => seat > lastMover) ?? peopleSeats[0];
}

/**
 * Whose view is on the screen while `seat` has the shared keys. Two who play at once share an
 * onlooker's view of an open game, and otherwise see that of whoever moved last.
 */
export function viewerFor(
  info: MatchInfo,
  status: MatchStatus,
  seat = personToMove(info, status),
): Viewer {
  if (info.people === 0 || (info.isOpen && isSplit(info))) return "spectator";
  const wanted = isSplit(info) ? status.lastMover : seat;
  return info.peopleSeats.find((each) => each === wanted) ?? (info.peopleSeats[0] as Seat);
}

/** Whether the screen is covered between turns. Those who play at once have no moment for that. */
export function needsCover(info: MatchInfo): boolean {
  const { people, isOpen, hasClock, hasTurns } = info;
  return people > 1 && !isOpen && (hasTurns || !hasClock) && !isSplit(info);
}
