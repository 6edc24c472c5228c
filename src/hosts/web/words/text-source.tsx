// A text that is typed, pasted, dropped or opened.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Attempt } from "../attempts.tsx";
import { Choice, Field } from "../field.tsx";
import { FileButton, readFile, takingDrops, UndecodedFile } from "../files.tsx";

import { MAX_MEGABYTES } from "./reading.ts";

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

export interface OpenedText {
  readonly name: string;
  readonly text: string;
}

export interface TextSourceProps {
  readonly label: string;
  readonly placeholder: string;
  /** What the button for files says. */
  readonly opener: string;
  readonly rows: number;
  readonly value: string;
  readonly attempt: Attempt;
  onChange(text: string): void;
  /** Several files may be chosen or dropped at once. `isAgain` says that only their encoding is new. */
  onOpened(files: readonly OpenedText[], isAgain: boolean): void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A file in Unicode is read as that, whatever the others beside it are in. */
async function readText(file: File, script: Script): Promise<OpenedText> {
  const text = await readFile(file, MAX_MEGABYTES).catch((error) => {
    if (!(error instanceof UndecodedFile) || script === "Unicode") throw error;
    return readFile(file, MAX_MEGABYTES, ENCODINGS[script]);
  });
  // A text area has no carriage returns, so its first edit would change every line.
  return { name: file.name, text: text.replace(/\r\n?/g, "\n") };
}

interface Undecoded {
  readonly files: File[];
  readonly script: Script;
  readonly why: string;
  /** They have been opened in some encoding. */
  readonly wereOpened: boolean;
}

export function TextSource(props: TextSourceProps): JSX.Element {
  const { attempt, onChange, onOpened } = props;
  const [undecoded, setUndecoded] = useState<Undecoded>();
  const open = (files: File[], script: Script = "Unicode", wereOpened = false): Promise<void> =>
    attempt(async () => {
      try {
        const texts = await Promise.all(files.map((file) => readText(file, script)));
        // The choice stays on show, since a wrong one gives wrong letters and no error.
        setUndecoded(
          script === "Unicode" ? undefined : { files, script, why: "", wereOpened: true },
        );
        onOpened(texts, wereOpened);
      } catch (error) {
        if (!(error instanceof UndecodedFile)) throw error;
        setUndecoded({
          files,
          script,
          why: `${error.message} Or choose its encoding below.`,
          wereOpened,
        });
      }
    });
  /** Another encoding would read the file again, and undo the edit. */
  const edit = (text: string): void => {
    setUndecoded(undefined);
    onChange(text);
  };
  return (
    <div class="stack" {...takingDrops((_, all) => open(all))}>
      <Field label={props.label}>
        {(id) => (
          <textarea
            id={id}
            rows={props.rows}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={props.placeholder}
            value={props.value}
            onInput={({ currentTarget }) => edit(currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <FileButton onFile={(_, all) => open(all)} takesSeveral>
          {props.opener}
        </FileButton>
        {props.children}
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
            onChange={(script) => open(undecoded.files, script, undecoded.wereOpened)}
          />
        </>
      )}
    </div>
  );
}
