// The options and the players of the game that is being edited. A change begins a new match.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Lineup, lineupOf, peopleIn } from "../../../../arcade/lineup.ts";
import { UserError } from "../../../../common/user-error.ts";
import { LEVEL_OPTION } from "../../../../kernel/game.ts";
import { type OptionDefinition, type OptionValue, readOption } from "../../../../kernel/options.ts";
import { OptionField } from "../../arcade/option-field.tsx";
import { LineupFields } from "../../play/lineup-fields.tsx";
import type { LiveCartridge } from "./live-cartridge.ts";

/** A number that is being typed may not fit yet, and is then only shown. */
function Setting(props: {
  readonly option: OptionDefinition;
  readonly value: OptionValue;
  onChoice(value: OptionValue): void;
}): JSX.Element {
  const { option, value, onChoice } = props;
  const [draft, setDraft] = useState<{ readonly over: OptionValue; readonly typed: OptionValue }>();
  const change = (typed: OptionValue): void => {
    setDraft({ over: value, typed });
    try {
      onChoice(readOption(option, typed));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  };
  const shown = draft?.over === value ? draft.typed : value;
  return <OptionField option={option} value={shown} onChange={change} />;
}

export function SetupForm({ live }: { readonly live: LiveCartridge }): JSX.Element | null {
  const { choices, link } = live;
  if (!choices || !link) return null;
  const { min, max, hasComputer } = choices.seats;
  const { seats, players } = live.setup;
  // The game's own screen has the level menu.
  const options = Object.entries(choices.options).filter(([name]) => name !== LEVEL_OPTION);
  if (options.length === 0 && min === max && !hasComputer) return null;
  const seat = (lineup: Lineup): void =>
    live.begin({
      seats: lineup.length,
      players: peopleIn(lineup) < lineup.length ? lineup : undefined,
    });
  return (
    <details class="bench-setup">
      <summary>Options</summary>
      <div>
        <LineupFields
          limits={choices.seats}
          lineup={lineupOf(choices.seats, players ?? seats)}
          isAtOnce={!link.info.hasTurns}
          onChange={seat}
        />
        {options.map(([name, option]) => (
          <Setting
            key={name}
            option={option}
            value={link.info.options[name] ?? option.default}
            onChoice={(value) => live.begin({ options: { [name]: value } })}
          />
        ))}
      </div>
    </details>
  );
}
