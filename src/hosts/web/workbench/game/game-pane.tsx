// A cartridge at play beside its source, with its tools and its problems.
import type { JSX } from "preact";
import { GifButton } from "../../gif/gif-button.tsx";
import type { GameTools } from "../desk.ts";
import type { Problem } from "../problems.ts";
import { Solutions } from "../solver/solutions.tsx";
import type { Job } from "./jobs.ts";
import type { LiveCartridge } from "./live-cartridge.ts";
import { Rehearse } from "./rehearse.tsx";
import { SetupForm } from "./setup-form.tsx";

interface Props extends GameTools {
  /** The file came by a link, and none of it may run yet. */
  readonly isHeld: boolean;
  /** Loads the game's definitions into the REPL. */
  onExplore(): void;
  /** Adds text at the end of the game's file. */
  onAppend(text: string): void;
}

const REJECTIONS = {
  load: "The last version that loaded is still playing.",
  moves:
    "This version fails on the moves so far, so the last good one is still playing. Restart plays the new one.",
};

function Problems(props: {
  readonly problems: readonly Problem[];
  readonly note?: string | undefined;
}): JSX.Element | null {
  const { problems, note } = props;
  if (problems.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="bench-notice bench-report" role="alert" tabIndex={0}>
      {note && <p>{note}</p>}
      {problems.map(({ kind, text }) => (
        <p key={text} class={`said-${kind}`}>
          {text}
        </p>
      ))}
    </div>
  );
}

function Tools({ live, jobs, solver, onExplore }: Props): JSX.Element {
  const stop = (): void => {
    jobs.stop();
    solver.stop();
    live.stop();
  };
  // The pane has room for one report at a time.
  const start = (kind: Job["kind"]): void => {
    if (!solver.isBusy) solver.dismiss();
    jobs.start(kind);
  };
  const solve = (): void => {
    if (!jobs.isBusy) jobs.dismiss();
    solver.start(false);
  };
  return (
    <div class="bench-head bench-tools">
      <button
        type="button"
        title="Play the file's examples, and then look for faults by playing at random"
        onClick={() => start("check")}
      >
        Check
      </button>
      <button type="button" title="Find the fewest moves that win, and play them" onClick={solve}>
        Solve
      </button>
      <button
        type="button"
        title="Load the game into the REPL, to call its functions"
        onClick={onExplore}
      >
        REPL
      </button>
      <button
        type="button"
        title="Download one page that plays the game"
        onClick={() => start("html")}
      >
        Export
      </button>
      <button
        type="button"
        title="Download the game for a NumWorks calculator"
        onClick={() => start("numworks")}
      >
        NumWorks
      </button>
      <GifButton disabled={!live.link} replay={() => live.replay()} />
      <button
        type="button"
        class="bench-last"
        title="Stop the game's code, and keep the moves"
        onClick={stop}
      >
        Stop
      </button>
    </div>
  );
}

/** Without those that the game itself shows already. */
function newProblems(problems: readonly Problem[] | undefined, live: LiveCartridge): Problem[] {
  return (problems ?? []).filter(({ text }) => !live.problems.some((known) => known.text === text));
}

function Findings({ live, jobs }: Pick<GameTools, "live" | "jobs">): JSX.Element | null {
  const { result } = jobs;
  if (!result) return null;
  const { text, failure, problems } = result;
  return (
    <>
      <div class="bench-notice bench-findings">
        <p role="status">{text}</p>
        {failure && (
          <button type="button" onClick={() => live.show(failure)}>
            Show it
          </button>
        )}
        {!jobs.isBusy && (
          <button type="button" onClick={() => jobs.dismiss()}>
            Done
          </button>
        )}
      </div>
      <Problems problems={newProblems(problems, live)} />
    </>
  );
}

function withoutGame({ isStopped, isSlow, isLoading, problems }: LiveCartridge): string {
  if (isStopped) return "Stopped. Edit the code, or press Run.";
  if (isLoading) return isSlow ? "Loading the game…" : "";
  return problems.length > 0
    ? "The game will play once the error below is mended."
    : "Press Run to play this cartridge.";
}

export function GamePane(props: Props): JSX.Element {
  const { live, jobs, solver, isHeld } = props;
  const { link, rejected } = live;
  return (
    <section class="bench-stage" aria-label="Cartridge">
      {!isHeld && <Tools {...props} />}
      <Findings live={live} jobs={jobs} />
      <Solutions {...props} />
      <Problems problems={newProblems(solver.report?.problems, live)} />
      <SetupForm live={live} />
      <div class="bench-rehearsal">
        {link ? (
          <Rehearse live={live} link={link} />
        ) : (
          <p class="bench-advice">{withoutGame(live)}</p>
        )}
      </div>
      <Problems problems={live.problems} note={link && rejected && REJECTIONS[rejected]} />
    </section>
  );
}
