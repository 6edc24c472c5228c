// Who has which seat and whose turn it is, in a match with the computer.
import type { JSX } from "preact";
import type { MatchLink } from "../../../arcade/local-match.ts";
import { playerName } from "../../../kernel/phrase.ts";

export function SeatBar({ link }: { readonly link: MatchLink }): JSX.Element | null {
  const { names, peopleSeats, people, remarks } = link.info;
  const { turn, outcome, isPaused } = link.status;
  if (names.every((name, seat) => name === playerName(seat))) return null;
  const chip = (name: string, seat: number): JSX.Element => {
    const isPerson = peopleSeats.includes(seat);
    const isYou = isPerson && people === 1;
    const hasTurn = seat === turn && !outcome;
    const isThinking = hasTurn && !isPerson && !isPaused;
    const doing = isThinking ? "thinking…" : isYou ? "your turn" : "to move";
    return (
      <li key={seat} aria-current={hasTurn} class={isThinking ? "thinking" : undefined}>
        <bdi>{name}</bdi>
        <span class={names.length > 2 && !isYou ? "for-wide" : undefined}>
          {hasTurn ? `: ${doing}` : isYou && " (you)"}
        </span>
      </li>
    );
  };
  return (
    <div class="seat-bar">
      <ul aria-label="Seats" aria-live="polite">
        {names.map(chip)}
      </ul>
      {remarks.map((remark) => (
        <p key={remark} class="muted">
          {remark}
        </p>
      ))}
    </div>
  );
}
