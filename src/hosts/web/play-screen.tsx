// A game being played, saved and scored.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cheerFor, describeStanding, NOT_SAVED } from "../../arcade/announcements.ts";
import { Controller } from "../../arcade/controller.ts";
import { isSplit, splitButtons } from "../../arcade/keyboard.ts";
import type { KeptMatchLink } from "../../arcade/local-match.ts";
import { headlineFigure } from "../../arcade/scores.ts";
import type { Save } from "../../arcade/storage.ts";
import { clockTime } from "../../common/text.ts";
import type { Replay } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import type { MatchInfo } from "../../runner/view.ts";
import { download } from "./files.tsx";
import { KeyList, singleClick } from "./game-dialogs.tsx";
import { focusGame, GameSurface } from "./game-surface.tsx";
import { type Observable, useChanges } from "./observable.ts";
import { MuteButton } from "./sound/mute-button.tsx";
import { useController } from "./use-ticking.ts";

export interface PlayScreenProps {
  /** Called once, when the screen is first shown. `lateSteps` tells of changes that follow no key and no tick at once. */
  connect(): KeptMatchLink & { readonly lateSteps: Observable };
  /** The address of the page to go back to. */
  readonly back?: string;
  /** It starts paused, as a game with a clock always does. */
  readonly waits?: boolean;
  /** More for the card that is shown during a pause. It is given this match's save. */
  whilePaused?(save: Save | null): ComponentChildren;
  /** Where the ending can lead. */
  watch?(replay: Replay): void;
  showScores?(): void;
}

export function saveReplay(replay: Replay): void {
  const name = (replay.title ?? replay.game).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  download(`${name}-replay.json`, writeReplay(replay), "application/json");
}

/** The second half of a double click on the handover's button lands here, and must not pause the game. */
function keepFocusOnSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

function HowToPlay({ info }: { readonly info: MatchInfo }): JSX.Element {
  const { summary, controls, title } = info;
  const buttons = isSplit(info) ? splitButtons(controls.buttons) : controls.buttons;
  return (
    <>
      {summary !== title && <p>{summary}</p>}
      {controls.pointer && <p class="muted">{controls.pointer}</p>}
      <KeyList buttons={buttons} rows={isSplit(info) ? controls.buttons.length : undefined} />
    </>
  );
}

function Ending(
  props: Pick<PlayScreenProps, "watch" | "showScores"> & {
    readonly link: KeptMatchLink;
    again(): void;
  },
): JSX.Element {
  const { link, again, watch, showScores } = props;
  const { standing } = link;
  const { outcome } = link.status;
  const cheer = cheerFor(link);
  const [figure, praise] = standing ? describeStanding(standing) : [];
  const words = [outcome?.reason, figure && `${figure}.`, praise, link.isUnsaved && NOT_SAVED]
    .filter(Boolean)
    .join(" ");
  return (
    <div class="ending" role="alert">
      <strong class={cheer && "cheer"}>{cheer ?? "Game over"}</strong>
      {outcome?.error ? <pre class="error">{outcome.error}</pre> : <span>{words}</span>}
      <button type="button" class="primary" onClick={again}>
        Play again
      </button>
      {watch && (
        <button type="button" onClick={() => watch(link.replay())}>
          Replay
        </button>
      )}
      {showScores && standing?.result && (
        <button type="button" onClick={showScores}>
          Scores
        </button>
      )}
    </div>
  );
}

export function PlayScreen(props: PlayScreenProps): JSX.Element {
  const { back } = props;
  const stage = useRef<HTMLDivElement>(null);
  const link = useMemo(() => {
    const opened = props.connect();
    // A game with a clock waits until its player has read how to play.
    if (opened.info.hasClock || props.waits) opened.pause();
    return opened;
  }, []);
  const [controller, control] = useController(() => new Controller(link));
  useChanges(link.lateSteps);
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
    const objectIfUnsaved = (event: Event): void => {
      pause();
      if (link.isUnsaved) event.preventDefault();
    };
    addEventListener("beforeunload", objectIfUnsaved, { signal: ending.signal });
    return () => {
      ending.abort();
      controller.close();
    };
  }, []);

  const restart = (): void => {
    control(() => controller.askToRestart());
    if (controller.question) stage.current?.focus();
    else focus();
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
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is */}
      <div class="toolbar" onMouseDown={keepFocusOnSecondClick}>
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
        <MuteButton />
        <button type="button" disabled={outcome !== null} onClick={singleClick(togglePause)}>
          {isPaused ? "Play" : "Pause"}
        </button>
        <button type="button" disabled={isUntouched} onClick={singleClick(saveAndPlayOn)}>
          Save replay
        </button>
      </div>
      {outcome && <Ending {...props} link={link} again={restart} />}
      <GameSurface
        controller={controller}
        control={control}
        stage={stage}
        leave={() => back && location.assign(back)}
      >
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
              {props.whilePaused?.(link.save)}
            </div>
          </div>
        )}
      </GameSurface>
    </div>
  );
}
