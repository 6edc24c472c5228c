// What is beside the source: a cartridge at play, or the programs' windows.
import type { JSX, Ref } from "preact";
import type { Session } from "../repl/session.ts";
import { Window } from "../windows/windows.tsx";
import type { LiveCartridge } from "./live-cartridge.ts";
import { Rehearse } from "./rehearse.tsx";

const WARNINGS_WITH_ERROR = 3;

/** A misspelt name is only a warning, and the error that follows from it does not name it. */
function explained(error: string, warnings: readonly string[]): string {
  return [error, ...warnings.slice(0, WARNINGS_WITH_ERROR)].join("\n");
}

function Advice(): JSX.Element {
  return (
    <div class="bench-advice stack">
      <h2>Write Liscript, and see it here</h2>
      <p>
        Press <b>Run</b>, or <kbd>Ctrl</kbd> <kbd>Enter</kbd>. The windows that a program opens
        appear in this space, and what it prints in the REPL.
      </p>
      <p>Pick an example to start from. A cartridge is a game, and plays here while you edit it.</p>
      <p>
        Point at a name, or press <kbd>F1</kbd> on it, for help. Your files stay in this browser.
      </p>
    </div>
  );
}

export function Windows({ session }: { readonly session: Session }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="bench-stage bench-windows" aria-label="Windows" tabIndex={0}>
      {session.windows.length === 0 && <Advice />}
      {session.windows.map((view) => (
        <Window key={view.id} session={session} view={view} />
      ))}
    </section>
  );
}

export function Game(props: {
  readonly cartridge: LiveCartridge;
  readonly play: Ref<() => void>;
  /** From playing it, as opposed to loading it. */
  readonly playError: string | undefined;
  onError(error: string | undefined): void;
}): JSX.Element {
  const { game, error, warnings } = props.cartridge;
  const report = error ?? (game && props.playError && explained(props.playError, warnings));
  return (
    <section class="bench-stage" aria-label="Cartridge">
      <div class="bench-rehearsal">
        {game && <Rehearse game={game} play={props.play} onError={props.onError} />}
        {!game && !error && <p class="bench-advice">Press Run to play this cartridge.</p>}
      </div>
      {report && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p class="bench-notice bench-report error" role="alert" tabIndex={0}>
          {report}
          {game && error && "\nThe last version that loaded is still playing."}
        </p>
      )}
    </section>
  );
}
