// What somebody who has opened a link is asked.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_TEXT_INPUT } from "../../../kernel/game.ts";
import { MOST_CHARACTERS_IN_NAME } from "../../../online/tables/roster.ts";
import { Field } from "../field.tsx";
import { singleClick } from "../game-dialogs.tsx";
import { knownName, type Visit } from "./visits.ts";

interface NameFormProps {
  /** Of the game, once it is known. */
  readonly title: string | undefined;
  enter(name: string, wish: Visit["wish"]): void;
}

export function NameForm(props: NameFormProps): JSX.Element {
  const { title } = props;
  const [name, setName] = useState(knownName);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    props.enter(name.trim(), "seat");
  };
  return (
    <div class="page doorway">
      <form class="card stack" onSubmit={submit}>
        <h1>{title ? `Play ${title} with a friend` : "Play with a friend"}</h1>
        <Field
          label="Your name"
          note={`The others see its first ${MOST_CHARACTERS_IN_NAME} characters.`}
        >
          {(id) => (
            <input
              ref={input}
              id={id}
              value={name}
              placeholder="Guest"
              maxLength={MAX_TEXT_INPUT}
              autocomplete="nickname"
              enterkeyhint="go"
              spellcheck={false}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          )}
        </Field>
        <button type="submit" class="primary large">
          Join
        </button>
        <button type="button" onClick={singleClick(() => props.enter(name.trim(), "watch"))}>
          Just watch
        </button>
      </form>
    </div>
  );
}
