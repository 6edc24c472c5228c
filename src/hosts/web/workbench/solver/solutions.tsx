// What Solve has found: a line for each level, with ways to watch its solution and to keep that.
import type { JSX } from "preact";
import type { GameTools } from "../desk.ts";
import type { Answer } from "./protocol.ts";

interface Props extends Pick<GameTools, "live" | "solver"> {
  /** Adds text at the end of the game's file. */
  onAppend(text: string): void;
}

export function Solutions({ live, solver, onAppend }: Props): JSX.Element | null {
  const { report, isForAllLevels } = solver;
  if (!report) return null;
  const { answers, notes, underWay, levelCount } = report;
  const add = (examples: readonly string[]): void =>
    solver.keepThrough(() => onAppend(examples.join("\n")));
  const missing = answers.flatMap(({ example }) =>
    example && !solver.has(example) ? example : [],
  );
  const row = ({ text, played, moves, example }: Answer, index: number): JSX.Element => (
    <li key={index}>
      <p>
        {text}
        {moves && !isForAllLevels && <code>{moves}</code>}
      </p>
      {played && (
        <button type="button" onClick={() => live.watch(played)}>
          Watch
        </button>
      )}
      {example && (
        <button
          type="button"
          title="Write these moves into the file, for Check to play"
          disabled={solver.has(example)}
          onClick={() => add([example])}
        >
          {solver.has(example) ? "Added" : "Add example"}
        </button>
      )}
    </li>
  );
  return (
    <section class="bench-notice bench-solutions" aria-label="Solutions">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="bench-answers" role="status" aria-atomic="false" tabIndex={0}>
        <ul>{answers.map(row)}</ul>
        {notes.map((note) => (
          <p key={note} class={answers.length > 0 ? "muted" : undefined}>
            {note}
          </p>
        ))}
      </div>
      <div class="bench-actions">
        {underWay && <p>{underWay.progress}</p>}
        {!underWay && !isForAllLevels && levelCount > 1 && (
          <button type="button" onClick={() => solver.start(true)}>
            Solve all levels
          </button>
        )}
        {!underWay && missing.length > 1 && (
          <button type="button" onClick={() => add(missing)}>
            Add all examples
          </button>
        )}
        <button
          type="button"
          class="bench-last"
          onClick={() => (underWay ? solver.stop() : solver.dismiss())}
        >
          {underWay ? "Stop solving" : "Done"}
        </button>
      </div>
    </section>
  );
}
