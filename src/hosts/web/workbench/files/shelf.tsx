// The visitor's files, and the examples.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { looksLikeCartridge } from "../game/live-cartridge.ts";
import type { Documents } from "./documents.ts";

export type Examples = Readonly<Record<string, string>>;

interface Props {
  readonly documents: Documents;
  readonly examples: Examples;
}

function grouped(examples: Examples): [title: string, examples: [string, string][]][] {
  const entries = Object.entries(examples).filter(([name]) => name !== "welcome");
  return [
    ["Example programs", entries.filter(([, text]) => !looksLikeCartridge(text))],
    ["Example cartridges", entries.filter(([, text]) => looksLikeCartridge(text))],
  ];
}

export function Shelf({ documents, examples }: Props): JSX.Element {
  const groups = useMemo(() => grouped(examples), [examples]);
  return (
    <div class="bench-shelf">
      <section aria-label="Your files">
        <h2>Your files</h2>
        {documents.all.map((document) => (
          <button
            key={document.id}
            type="button"
            aria-current={document === documents.current}
            onClick={() => documents.choose(document)}
          >
            {document.name}
          </button>
        ))}
      </section>
      {groups.map(([title, entries]) => (
        <section key={title} aria-label={title}>
          <h2>{title}</h2>
          {entries.map(([name, text]) => (
            <button
              key={name}
              type="button"
              onClick={() => documents.open({ name, text, isHeld: false })}
            >
              {name}
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
