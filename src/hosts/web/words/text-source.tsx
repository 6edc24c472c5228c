// A text that is typed, pasted, dropped or opened, and the notes on reading it.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { describeNote, type Note } from "../../../words/read/notes.ts";
import type { Attempt } from "../attempts.tsx";
import { Choice, Field } from "../field.tsx";
import { FileButton, readFile, takingDrops, UndecodedFile } from "../files.tsx";

/** Larger puzzles are for the command line, since the page would stand still while it works. */
export const MAX_MEGABYTES = 4;
const MOST_NOTES = 8;

/** What Excel on Windows writes as plain CSV, by the language that Windows is set to. */
const ENCODINGS = {
  Unicode: "UTF-8",
  "Western European": "windows-1252",
  "Central European": "windows-1250",
  Baltic: "windows-1257",
  Cyrillic: "windows-1251",
  Greek: "windows-1253",
  Turkish: "windows-1254",
  Hebrew: "windows-1255",
  Arabic: "windows-1256",
  Japanese: "shift_jis",
  Korean: "euc-kr",
  "Simplified Chinese": "gbk",
  "Traditional Chinese": "big5",
} as const;

type Script = keyof typeof ENCODINGS;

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
  const [undecoded, setUndecoded] = useState<{ file: File; script: Script; why: string }>();
  const open = (file: File, script: Script = "Unicode"): Promise<void> =>
    attempt(async () => {
      try {
        const text = await readFile(file, MAX_MEGABYTES, ENCODINGS[script]);
        // The choice stays on show, since a wrong one gives wrong letters and no error.
        setUndecoded(script === "Unicode" ? undefined : { file, script, why: "" });
        onChange(text);
        onOpened?.(text);
      } catch (error) {
        if (!(error instanceof UndecodedFile)) throw error;
        setUndecoded({ file, script, why: error.message });
      }
    });
  /** Another encoding would read the file again, and undo the edit. */
  const edit = (text: string): void => {
    setUndecoded(undefined);
    onChange(text);
  };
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
            onInput={({ currentTarget }) => edit(currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <FileButton onFile={open}>Open a file…</FileButton>
        {children}
      </div>
      {undecoded && (
        <>
          <p class="error" role="alert">
            {undecoded.why}
          </p>
          <Choice
            label="The file's encoding"
            choices={Object.keys(ENCODINGS) as Script[]}
            value={undecoded.script}
            onChange={(script) => open(undecoded.file, script)}
          />
        </>
      )}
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
