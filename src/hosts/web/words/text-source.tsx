// A text that is typed, pasted, dropped or opened, and the notes on reading it.
import type { ComponentChildren, JSX } from "preact";
import { describeNote, type Note } from "../../../words/read/notes.ts";
import type { Attempt } from "../attempts.tsx";
import { Field } from "../field.tsx";
import { FileButton, readFile, takingDrops } from "../files.tsx";

/** Larger puzzles are for the command line, since the page would stand still while it works. */
export const MAX_MEGABYTES = 4;
const MOST_NOTES = 8;

export interface TextSourceProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly attempt: Attempt;
  onChange(text: string): void;
  /** For a file, after `onChange`. */
  onOpened?(text: string): void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function TextSource({
  label,
  placeholder,
  value,
  attempt,
  onChange,
  onOpened,
  children,
}: TextSourceProps): JSX.Element {
  const open = (file: File): Promise<void> =>
    attempt(async () => {
      const text = await readFile(file, MAX_MEGABYTES);
      onChange(text);
      onOpened?.(text);
    });
  return (
    <div class="stack" {...takingDrops(open)}>
      <Field label={label}>
        {(id) => (
          <textarea
            id={id}
            rows={11}
            wrap="off"
            spellcheck={false}
            placeholder={placeholder}
            value={value}
            onInput={({ currentTarget }) => onChange(currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <FileButton onFile={open}>Open a file…</FileButton>
        {children}
      </div>
    </div>
  );
}

export function Notes({ notes }: { readonly notes: readonly Note[] }): JSX.Element {
  return (
    <ul class="notes muted">
      {notes
        .slice(0, MOST_NOTES)
        .map(describeNote)
        .map((note) => (
          <li key={note}>{note}</li>
        ))}
      {notes.length > MOST_NOTES && <li>and {notes.length - MOST_NOTES} more</li>}
    </ul>
  );
}
