// The programs' windows, beside the source.
import type { JSX } from "preact";
import type { Session } from "../repl/session.ts";
import { Window } from "./windows.tsx";

function Advice(): JSX.Element {
  return (
    <div class="bench-advice stack">
      <h2>Write Liscript, and see it here</h2>
      <p>
        Press <b>Run</b>, or <kbd>Ctrl</kbd> <kbd>Enter</kbd>. The windows that a program opens
        appear in this space, and what it prints in the REPL.
      </p>
      <p>
        New here? Follow <a href="#/workbench/guide/liscript-tutorial">the tutorial on Liscript</a>,
        or <a href="#/workbench/guide/game-tutorial">the one on games</a>.
      </p>
      <p>
        Pick an example to start from. A file that defines <code>title</code>, <code>init</code> and{" "}
        <code>view</code> is a game, called a cartridge, and plays here while you edit it.
      </p>
      <p>
        Point at a name, or press <kbd>F1</kbd> on it, for help. Your files stay in this browser.
      </p>
    </div>
  );
}

export function WindowsPane({ session }: { readonly session: Session }): JSX.Element {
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
