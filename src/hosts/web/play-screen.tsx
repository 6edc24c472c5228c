// A game being played, saved and scored.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cheerFor, describeStanding } from "../../arcade/announcements.ts";
import { Controller } from "../../arcade/controller.ts";
import { isSplit, splitButtons } from "../../arcade/keyboard.ts";
import { LocalMatch, type LocalPlan, type MatchLink } from "../../arcade/local-match.ts";
import { headlineFigure } from "../../arcade/scores.ts";
import { clockTime } from "../../common/text.ts";
import type { Replay } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import { rematch } from "../../runner/seating.ts";
import type { MatchInfo } from "../../runner/view.ts";
import { download } from "./files.tsx";
import { focusGame, GameSurface } from "./game-surface.tsx";
import { keyLabel } from "./keys.ts";
import { newSeed } from "./seed.ts";
import { useController } from "./use-ticking.ts";

export interface PlayScreenProps extends Pick<LocalPlan, "match" | "save" | "storage"> {
  /** The address of the page to go back to. */
  readonly back?: string;
}

export function saveReplay(replay: Replay): void {
  const name = (replay.title ?? replay.game).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  download(`${name}-replay.json`, writeReplay(replay), "application/json");
}

function HowToPlay({ info }: { readonly info: MatchInfo }): JSX.Element {
  const { summary, controls, title } = info;
  const buttons = isSplit(info) ? splitButtons(controls.buttons) : controls.buttons;
  return (
    <>
      {summary !== title && <p>{summary}</p>}
      {controls.pointer && <p class="muted">{controls.pointer}</p>}
      <dl
        class={isSplit(info) ? "keys split" : "keys"}
        style={{ "--rows": controls.buttons.length }}
      >
        {buttons.map(({ name, label, keys }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              {keys.slice(0, 2).map((key) => (
                <kbd key={key}>{keyLabel(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Ending({ link, again }: { readonly link: MatchLink; again(): void }): JSX.Element {
  const { standing } = link;
  const { outcome } = link.status;
  const cheer = cheerFor(link);
  const [figure, praise] = standing ? describeStanding(standing) : [];
  const words = [outcome?.reason, figure && `${figure}.`, praise].filter(Boolean).join(" ");
  return (
    <div class="ending" role="alert">
      <strong class={cheer && "cheer"}>{cheer ?? "Game over"}</strong>
      {outcome?.error ? <pre class="error">{outcome.error}</pre> : <span>{words}</span>}
      <button type="button" class="primary" onClick={again}>
        Play again
      </button>
    </div>
  );
}

function openMatch(plan: Omit<LocalPlan, "next">): Controller {
  const link = new LocalMatch({ ...plan, next: (match) => rematch(match, newSeed()) });
  // A game with a clock waits until its player has read how to play.
  if (link.info.hasClock) link.pause();
  return new Controller(link);
}

export function PlayScreen({ back, ...plan }: PlayScreenProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [controller, control] = useController(() => openMatch(plan));
  const { link } = controller;
  const { info, best } = link;
  const { isPaused, isUntouched, outcome, seconds } = link.status;
  const focus = (): void => focusGame(stage.current, info.controls);
  const pause = (): void => control(() => controller.pause());

  // Before the first paint, or a quick first key would be lost.
  useLayoutEffect(() => {
    /** A click on the background leaves the focus nowhere, and no key could resume the game. */
    const takeKeysBack = (): void => {
      const isSelecting = getSelection()?.type === "Range";
      if (document.activeElement === document.body && !isSelecting) stage.current?.focus();
    };
    focus();
    const ending = new AbortController();
    addEventListener("click", takeKeysBack, { signal: ending.signal });
    // Pausing saves. The next page lists the saves before this one is taken down, but after `popstate`.
    for (const event of ["pagehide", "popstate"])
      addEventListener(event, pause, { signal: ending.signal });
    return () => {
      ending.abort();
      controller.close();
    };
  }, []);

  const restart = (): void => {
    focus();
    control(() => controller.restart());
  };
  const togglePause = (): void => {
    if (isPaused) focus();
    else stage.current?.focus();
    control(() => (isPaused ? controller.resume() : controller.pause()));
  };
  const saveAndPlayOn = (): void => {
    saveReplay(link.replay());
    focus();
  };

  return (
    <div class="screen">
      <div class="toolbar">
        {back && (
          <a class="button" href={back} aria-label="Back">
            ←
          </a>
        )}
        <h1>{info.title}</h1>
        <span class="muted figures">
          {[!info.hasClock && clockTime(seconds), best && `Best ${headlineFigure(best)}`]
            .filter(Boolean)
            .join(" · ")}
        </span>
        <button type="button" disabled={outcome !== null} onClick={togglePause}>
          {isPaused ? "Play" : "Pause"}
        </button>
        <button type="button" disabled={isUntouched} onClick={saveAndPlayOn}>
          Save replay
        </button>
      </div>
      {outcome && <Ending link={link} again={restart} />}
      <GameSurface controller={controller} control={control} stage={stage}>
        {isPaused && (
          <div class="overlay">
            <div class="card stack">
              <h2>{isUntouched ? "Ready?" : "Paused"}</h2>
              <HowToPlay info={info} />
              <div class="row">
                <button type="button" class="primary" onClick={togglePause}>
                  {isUntouched ? "Start" : "Resume"}
                </button>
                {!isUntouched && (
                  <button type="button" onClick={restart}>
                    Restart
                  </button>
                )}
                <span class="muted for-keys">
                  <kbd>P</kbd> pauses and resumes
                </span>
              </div>
            </div>
          </div>
        )}
      </GameSurface>
    </div>
  );
}
