// A game's options on the card of a page that has no menu before it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../kernel/game.ts";
import type { OptionValues } from "../../../kernel/options.ts";
import { OptionField, offeredOptions } from "../arcade/option-field.tsx";

export function OptionsForm(props: {
  readonly game: Game;
  /** Those of the match that is being played. */
  readonly options: OptionValues;
  apply(options: OptionValues): void;
}): JSX.Element | null {
  const { game, options, apply } = props;
  const [chosen, setChosen] = useState(options);
  const offered = offeredOptions(game, chosen);
  if (offered.length === 0) return null;
  const isChanged = offered.some(([name]) => String(chosen[name]) !== String(options[name]));
  const submit = (event: Event): void => {
    event.preventDefault();
    apply(chosen);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="fields">
        {offered.map(([name, option]) => (
          <OptionField
            key={name}
            option={option}
            value={chosen[name] ?? option.default}
            onChange={(value) => setChosen({ ...chosen, [name]: value })}
          />
        ))}
      </div>
      {isChanged && (
        <button type="submit" class="primary">
          New game with these options
        </button>
      )}
    </form>
  );
}
