// An online match before its game: the seats, the options, the invitation, and what the host can do.
import type { JSX } from "preact";
import { counted } from "../../../common/text.ts";
import { type Seat, STRENGTHS } from "../../../kernel/game.ts";
import type { Guest } from "../../../online/client/guest.ts";
import {
  canStart,
  describeLobby,
  maySit,
  notesOn,
  RECONNECTING,
} from "../../../online/client/wording.ts";
import type { SeatView, TableView } from "../../../online/protocol.ts";
import { Choice } from "../field.tsx";
import { singleClick } from "../game-dialogs.tsx";
import { Invitation } from "./invitation.tsx";

interface TableProps {
  readonly guest: Guest;
  readonly table: TableView;
}

interface SeatProps extends TableProps {
  readonly seat: Seat;
  readonly view: SeatView;
}

function ComputerChoice({ guest, seat, view }: SeatProps): JSX.Element {
  const choose = (chosen: string): void => {
    const strength = STRENGTHS.find((each) => each === chosen);
    if (strength) guest.seatComputer(seat, strength);
    else guest.remove(seat);
  };
  return (
    <select
      aria-label={`Seat ${seat + 1}`}
      value={view.strength ?? ""}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <option value="">Free for a friend</option>
      {STRENGTHS.map((strength) => (
        <option key={strength} value={strength}>
          Computer, {strength}
        </option>
      ))}
    </select>
  );
}

function SeatRow(props: SeatProps): JSX.Element {
  const { guest, table, seat, view } = props;
  const { kind, name, wins } = view;
  const notes = [
    ...notesOn(seat, table),
    table.round > 0 && kind !== "free" && counted(wins, "win"),
  ];
  const isChoice = guest.isHost && table.hasComputer && kind !== "person";
  return (
    <li class={kind}>
      {isChoice ? <ComputerChoice {...props} /> : <bdi>{kind === "free" ? "Free" : name}</bdi>}
      <span class="muted">{notes.filter(Boolean).join(", ")}</span>
      {guest.isHost && kind === "person" && seat !== table.you && (
        <button
          type="button"
          aria-label={`Remove ${name}`}
          onClick={singleClick(() => guest.remove(seat))}
        >
          Remove
        </button>
      )}
    </li>
  );
}

function Seats({ guest, table }: TableProps): JSX.Element {
  const { seats, fewestSeats, mostSeats } = table;
  const counts = Array.from({ length: mostSeats - fewestSeats + 1 }, (_, more) =>
    String(fewestSeats + more),
  );
  return (
    <fieldset class="stack seating" disabled={!guest.isOpen}>
      <ol aria-label="Seats">
        {seats.map((view, seat) => (
          <SeatRow key={seat} guest={guest} table={table} seat={seat} view={view} />
        ))}
      </ol>
      {guest.isHost && counts.length > 1 && (
        <Choice
          label="Players"
          choices={counts}
          value={String(seats.length)}
          onChange={(count) => guest.resize(Number(count))}
        />
      )}
      {guest.isHost && (
        <button
          type="button"
          class="primary large"
          disabled={!canStart(table)}
          onClick={singleClick(() => guest.start())}
        >
          Start
        </button>
      )}
      {maySit(table) && (
        <button type="button" class="primary large" onClick={singleClick(() => guest.sit())}>
          Take a seat
        </button>
      )}
    </fieldset>
  );
}

interface LobbyProps extends TableProps {
  readonly link: string;
  leave(): void;
  /** It gives the seat up until the name has been typed. */
  changeName(): void;
}

export function Lobby({ guest, table, link, leave, changeName }: LobbyProps): JSX.Element {
  const { title, summary, options, onlookers, you } = table;
  const isAlone = table.seats.every(({ kind }, seat) => (kind === "free") !== (seat === you));
  const trouble = guest.isOpen ? guest.notice : RECONNECTING;
  return (
    <div class={isAlone ? "page lobby lonely" : "page lobby"}>
      <div>
        <h1>{title}</h1>
        {summary !== title && <p class="muted">{summary}</p>}
      </div>
      <div class="halves">
        <section class="card stack">
          <h2>{you === null ? "You are watching" : "Who plays"}</h2>
          <Seats guest={guest} table={table} />
          <p class={trouble ? "complaint" : undefined} role="status">
            {trouble ?? describeLobby(table)}
          </p>
          {options.length > 0 && (
            <ul class="chosen-options muted" aria-label="Options">
              {options.map(({ label, value }) => (
                <li key={label}>{`${label}: ${value}`}</li>
              ))}
            </ul>
          )}
          <div class="row">
            <button type="button" disabled={!guest.isOpen} onClick={singleClick(changeName)}>
              Change name
            </button>
            <button type="button" onClick={singleClick(leave)}>
              Leave
            </button>
            {onlookers > 0 && <span class="muted">{onlookers} watching</span>}
          </div>
        </section>
        <Invitation link={link} title={title} />
      </div>
    </div>
  );
}
