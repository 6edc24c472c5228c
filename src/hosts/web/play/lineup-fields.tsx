// A form's fields for how many play, and for whether a person or the computer has each seat.
import type { JSX } from "preact";
import {
  type Lineup,
  lineupOf,
  peopleIn,
  rotated,
  type SeatLimits,
} from "../../../arcade/lineup.ts";
import { STRENGTHS } from "../../../kernel/game.ts";
import { playerName } from "../../../kernel/phrase.ts";
import type { Player } from "../../../runner/players.ts";
import { Choice, Field } from "../field.tsx";

interface LineupProps {
  readonly limits: SeatLimits;
  readonly lineup: Lineup;
  /** How several people share the screen. */
  readonly note?: string;
  /** Nobody begins, since all play at once. */
  readonly isAtOnce?: boolean;
  onChange(lineup: Lineup): void;
}

function SeatField(props: LineupProps & { readonly seat: number }): JSX.Element {
  const { limits, lineup, seat, onChange } = props;
  const player = lineup[seat];
  return (
    <Field label={playerName(seat)}>
      {(id) => (
        <select
          id={id}
          value={player}
          onChange={({ currentTarget }) =>
            onChange(lineup.with(seat, currentTarget.value as Player))
          }
        >
          <option value="me" disabled={player !== "me" && peopleIn(lineup) >= limits.mostPeople}>
            A person
          </option>
          {STRENGTHS.map((strength) => (
            <option key={strength} value={`computer:${strength}`}>
              Computer, {strength}
            </option>
          ))}
          {player === "random" && <option value="random">Random moves</option>}
        </select>
      )}
    </Field>
  );
}

export function LineupFields(props: LineupProps): JSX.Element | null {
  const { limits, lineup, note, isAtOnce, onChange } = props;
  const { min, max, hasComputer } = limits;
  if (min === max && !hasComputer) return null;
  return (
    <div class="lineup">
      {min < max && (
        <Choice
          label="Players"
          choices={Array.from({ length: max - min + 1 }, (_, more) => String(min + more))}
          value={String(lineup.length)}
          onChange={(count) => onChange(lineupOf(limits, lineup, Number(count)))}
        />
      )}
      {hasComputer &&
        lineup.length > 1 &&
        lineup.map((_, seat) => <SeatField key={seat} {...props} seat={seat} />)}
      <div class="row">
        {new Set(lineup).size > 1 && (
          <button type="button" onClick={() => onChange(rotated(lineup))}>
            {isAtOnce ? "Change sides" : "Change who begins"}
          </button>
        )}
        {peopleIn(lineup) > 1 && <small class="muted">{note}</small>}
      </div>
    </div>
  );
}
