import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { UserError } from "../../../common/user-error.ts";
import { someOf } from "../../../words/excerpts.ts";
import type { Note } from "../../../words/read/notes.ts";
import { readPuzzle } from "../../../words/read/read-puzzle.ts";
import { foundWithoutAccents, solve } from "../../../words/solve.ts";
import { useAttempts } from "../attempts.tsx";
import { Check, Field } from "../field.tsx";
import { type Reading, ReadingOptions, readOptionsOf } from "./reading-options.tsx";
import { ResultCard } from "./result-card.tsx";
import { type Search, SearchView } from "./search-view.tsx";
import { MAX_MEGABYTES, Notes, TextSource } from "./text-source.tsx";

const EXAMPLE = `F O L D R E P L A Y
I B G K T N U S M O
L E N A Z Q P T E L
T H E R M I X A C I
E W O S N E V T U S
R A D B M A L E D T
C U T K I P K Y E H
S R E W O T J E R N

fold, filter, lambda, list,
reduce, replay, state`;

export function SolvePage(): JSX.Element {
  const [attempt, failure] = useAttempts();
  const [text, setText] = useState("");
  const [words, setWords] = useState("");
  const [ignoreAccents, setIgnoreAccents] = useState(false);
  const [reading, setReading] = useState<Reading>({
    split: "automatic",
    column: "",
    gridLines: "",
  });
  const [result, setResult] = useState<{ number: number; search: Search; notes: Note[] }>();

  const run = (source: string): void => {
    if (source.length + words.length > MAX_MEGABYTES * 2 ** 20)
      throw new UserError(`The page takes up to ${MAX_MEGABYTES} MB. playfold solve takes more.`);
    const { puzzle, notes } = readPuzzle(source, {
      ...readOptionsOf(reading),
      words: words.trim() ? words : undefined,
    });
    const options = { ignoreAccents };
    const solution = solve(puzzle, options);
    const accented = foundWithoutAccents(puzzle.grid, solution.missing, options);
    if (accented.length > 0)
      notes.unshift({ message: `"Ignore accents" would find ${someOf(accented)}` });
    setResult({ number: (result?.number ?? 0) + 1, notes, search: { puzzle, options, solution } });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(() => run(text));
  };
  const tryExample = (): void => {
    setText(EXAMPLE);
    attempt(() => run(EXAMPLE));
  };
  return (
    <div class="halves">
      <form class="card stack" onSubmit={submit}>
        <TextSource
          label="Puzzle"
          placeholder="Paste a grid with its words, or drop a file."
          value={text}
          attempt={attempt}
          onChange={setText}
          onOpened={run}
        >
          <button
            type="button"
            disabled={text.trim() !== "" && text !== EXAMPLE}
            onClick={tryExample}
          >
            Try an example
          </button>
        </TextSource>
        <Field label="Words, if the puzzle has none (--words)">
          {(id) => (
            <textarea
              id={id}
              rows={2}
              value={words}
              onInput={({ currentTarget }) => setWords(currentTarget.value)}
            />
          )}
        </Field>
        <Check label="Ignore accents" value={ignoreAccents} onChange={setIgnoreAccents} />
        <ReadingOptions value={reading} onChange={setReading} />
        <button type="submit" class="primary large">
          Solve
        </button>
        {failure}
      </form>
      <ResultCard result={result}>
        {result ? (
          <SearchView key={result.number} {...result.search} />
        ) : (
          <p class="muted">The search shows here, one probe at a time.</p>
        )}
        {result && <Notes notes={result.notes} />}
      </ResultCard>
    </div>
  );
}
