import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { capitalized } from "../../../../common/text.ts";
import { UserError } from "../../../../common/user-error.ts";
import { useAttempts } from "../../attempts.tsx";
import { Check } from "../../field.tsx";
import { withoutFlags } from "../../flag-words.ts";
import { Kept } from "../kept.ts";
import { SOLVE_LABELS } from "../labels.ts";
import { Notes } from "../notes.tsx";
import { ReadingOptions } from "../reading-options.tsx";
import { ResultCard } from "../result-card.tsx";
import { type OpenedText, TextSource } from "../text-source.tsx";
import { KeepingTrouble, useKept } from "../use-kept.tsx";
import { paired, type Search, SOLVE_FORM, type SolveForm, searchFor } from "./search.ts";
import { SearchView } from "./search-view.tsx";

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

/** A grid with more columns gets the page's whole width. */
const WIDEST_BESIDE_FORM = 20;

/** What was said of one puzzle does not hold for the next. */
const FOR_NEW_PUZZLE = { isListChosen: false, gridLines: "" } as const;

const kept = new Kept("solve", SOLVE_FORM);

export function SolvePage(): JSX.Element {
  const [attempt, failure] = useAttempts();
  const form = useKept(kept);
  const [search, setSearch] = useState<Search>();
  const [askings, setAskings] = useState(0);
  const edit = (changes: Partial<SolveForm>): void => kept.change({ ...changes, isSolved: false });

  /** A failure leaves no solution in sight, since that would be another puzzle's. */
  const showSearch = (): void => {
    setSearch(undefined);
    try {
      setSearch(searchFor(kept.value));
    } catch (error) {
      throw new UserError(capitalized(withoutFlags((error as Error).message, SOLVE_LABELS)));
    }
  };
  const solveWith = (changes: Partial<SolveForm>): void => {
    edit(changes);
    showSearch();
    kept.change({ isSolved: true });
    setAskings((count) => count + 1);
  };
  useLayoutEffect(() => void (form.isSolved && attempt(showSearch)), []);

  const opening =
    (takeOne: (text: string) => void) =>
    (files: readonly OpenedText[]): void => {
      const [first = "", second, third] = files.map(({ text }) => text);
      if (third !== undefined)
        throw new UserError("A puzzle is one file, or two: its grid and its words.");
      if (second === undefined) takeOne(first);
      else solveWith(paired({ ...kept.value, ...FOR_NEW_PUZZLE }, first, second));
    };
  const takePuzzle = (puzzle: string): void => solveWith({ ...FOR_NEW_PUZZLE, puzzle });
  const takeList = (words: string): void =>
    (kept.value.puzzle.trim() ? solveWith : edit)({ words, isListChosen: true });
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(() => solveWith({}));
  };
  const isWide = search && search.puzzle.grid.cols > WIDEST_BESIDE_FORM;
  return (
    <div class={isWide ? "halves wide" : "halves solving"}>
      <form class="card stack" onSubmit={submit}>
        <TextSource
          label="Puzzle"
          placeholder="Paste a grid with its words, or drop a file."
          opener="Open a file…"
          rows={11}
          value={form.puzzle}
          attempt={attempt}
          onChange={(puzzle) => edit({ puzzle, isListChosen: false })}
          onOpened={opening(takePuzzle)}
        >
          <button
            type="button"
            disabled={form.puzzle.trim() !== "" && form.puzzle !== EXAMPLE}
            onClick={() => attempt(() => takePuzzle(EXAMPLE))}
          >
            Try an example
          </button>
        </TextSource>
        <TextSource
          label={SOLVE_LABELS.words}
          placeholder="Only if the puzzle has none."
          opener="Open a list…"
          rows={2}
          value={form.words}
          attempt={attempt}
          onChange={(words) => edit({ words, isListChosen: true })}
          onOpened={opening(takeList)}
        />
        <Check
          label={SOLVE_LABELS.ignoreAccents}
          value={form.ignoreAccents}
          onChange={(ignoreAccents) => edit({ ignoreAccents })}
        />
        <ReadingOptions value={form} onChange={edit} />
        <button type="submit" class="primary large">
          Solve
        </button>
        {failure}
        <KeepingTrouble of={[kept]} />
      </form>
      <ResultCard askings={askings}>
        {!search && <p class="muted">The search and its results show here.</p>}
        {search?.isListUnused && (
          <p class="row for-screen">
            <span class="grows">These are the puzzle's own words.</span>
            <button type="button" onClick={() => attempt(() => solveWith({ isListChosen: true }))}>
              Use my list
            </button>
          </p>
        )}
        {search && <SearchView key={askings} search={search} isFresh={askings > 0} />}
        {search && <Notes notes={search.notes} labels={SOLVE_LABELS} />}
      </ResultCard>
    </div>
  );
}
