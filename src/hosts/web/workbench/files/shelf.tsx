// The visitor's files, the guides and the examples.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { looksLikeCartridge } from "../../../../cartridge/recognise.ts";
import { addressOf, type Guide } from "../guide.tsx";
import type { Documents } from "./documents.ts";

export type Examples = Readonly<Record<string, string>>;

interface Props {
  readonly documents: Documents;
  readonly examples: Examples;
  readonly guides: readonly Guide[];
  readonly openGuide: Guide | undefined;
}

function grouped(examples: Examples): [title: string, examples: [string, string][]][] {
  const entries = Object.entries(examples);
  return [
    ["Example programs", entries.filter(([, text]) => !looksLikeCartridge(text))],
    ["Example cartridges", entries.filter(([, text]) => looksLikeCartridge(text))],
  ];
}

export function Shelf({ documents, examples, guides, openGuide }: Props): JSX.Element {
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
      <section aria-label="Learn">
        <h2>Learn</h2>
        {guides
          .filter(({ isUnlisted }) => !isUnlisted)
          .map((guide) => (
            <a
              key={guide.name}
              class="button"
              href={addressOf(guide)}
              aria-current={guide === openGuide}
            >
              {guide.title}
            </a>
          ))}
      </section>
      {groups.map(([title, entries]) => (
        <section key={title} class="bench-examples" aria-label={title}>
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
