// A cartridge that plays while its author edits it, with a slider through time.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cheerFor } from "../../../../arcade/announcements.ts";
import { Controller } from "../../../../arcade/controller.ts";
import type { MatchLink } from "../../../../arcade/local-match.ts";
import { clamp } from "../../../../common/clamp.ts";
import { nextLevel } from "../../../../runner/view.ts";
import { focusGame, GameSurface } from "../../game-surface.tsx";
import { keyOf } from "../../keys.ts";
import { MuteButton } from "../../sound/mute-button.tsx";
import { useController } from "../../use-ticking.ts";
import type { LiveCartridge } from "./live-cartridge.ts";

interface Props {
  readonly live: LiveCartridge;
  readonly link: MatchLink;
}

const TIME_ARROWS: Readonly<Record<string, number>> = { left: -1, right: 1 };

/** Why the board stands still, if it does. */
function Standstill({ live, link }: Props): JSX.Element {
  const { outcome, isPaused } = link.status;
  const words = (): JSX.Element | string => {
    if (live.isStopped) return "Stopped. The moves are kept: edit the code, or press Play.";
    if (live.isSlow)
      return live.isLoading ? "Running the moves so far…" : "Waiting for the game's code…";
    if (outcome) return `${cheerFor(link) ?? "Game over."} ${outcome.reason}`;
    if (live.isWatching) return "Playing the solution…";
    if (!isPaused) return "";
    return (
      <>
        Paused.
        <span class="with-keys">
          {" "}
          <kbd>P</kbd> plays on; <kbd>←</kbd> <kbd>→</kbd> move in time.
        </span>
      </>
    );
  };
  return (
    <p class="bench-standstill" role="status">
      {words()}
    </p>
  );
}

export function Rehearse({ live, link }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const open = (): Controller => new Controller(link, { showsSecrets: true });
  const [controller, control, replace] = useController(open);
  const { info, status } = link;
  const { step, steps, state } = live.timeline;

  // A controller binds its keys once, and an edit can change them.
  useLayoutEffect(() => replace(open()), [JSON.stringify(info)]);

  const takeKeys = (command: "pause" | "resume" | "restart" | "goOn"): void => {
    live.stopWatching();
    if (command === "pause") stage.current?.focus();
    else focusGame(stage.current, info.controls);
    control((current) => current[command]());
  };
  useLayoutEffect(() => {
    if (!live.wantsKeys) return;
    live.wantsKeys = false;
    takeKeys("resume");
    // On a phone, the game is below the screen.
    stage.current?.closest(".bench-stage")?.scrollIntoView({ block: "nearest" });
  });

  // The arrows then step through the solution. Whoever has gone on to type elsewhere keeps the keys.
  useLayoutEffect(() => {
    const isInPane = stage.current?.closest(".bench-stage")?.contains(document.activeElement);
    if (live.isWatching && (isInPane || document.activeElement === document.body))
      stage.current?.focus();
  }, [live.isWatching]);

  const seek = (target: number): void => {
    live.stopWatching();
    if (!status.isPaused) control((current) => current.pause());
    live.seek(target);
  };
  /** As in the terminal, the arrows of a game that stands still move through time. */
  const stepByArrow = (event: KeyboardEvent): void => {
    const direction = TIME_ARROWS[keyOf(event) ?? ""];
    // A key that is still held from play must not undo the ending.
    if (!direction || !controller.isStopped || (status.outcome && event.repeat)) return;
    if (event.target !== stage.current) return;
    event.preventDefault();
    event.stopPropagation();
    seek(clamp(live.timeline.step + direction, 0, steps));
  };
  /** A game needs to be told to go on only if it has a clock, or if a move would replace later ones. */
  const wake = (): void => {
    const needsTelling = info.hasClock || step < steps || live.isWatching;
    if (!needsTelling && link.status.isPaused && !live.isStopped && !controller.question)
      control((current) => current.resume());
  };
  const isStill = (status.isPaused && !live.isWatching) || status.outcome !== null;
  const hasNextLevel = nextLevel(info, status) !== undefined;
  return (
    <div class="screen rehearsal">
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={status.outcome !== null && !live.isStopped && !hasNextLevel}
          onClick={() => takeKeys(hasNextLevel ? "goOn" : isStill ? "resume" : "pause")}
        >
          {hasNextLevel ? "Next level" : isStill ? "Play" : "Pause"}
        </button>
        <button type="button" onClick={() => takeKeys("restart")}>
          Restart
        </button>
        <input
          type="range"
          aria-label="Time"
          min={0}
          max={steps}
          value={step}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="muted figures">{`${info.hasClock ? "Tick" : "Move"} ${step} of ${steps}`}</span>
        <MuteButton />
      </div>
      <Standstill live={live} link={link} />
      <div
        class="surface"
        onFocusIn={wake}
        onPointerDownCapture={wake}
        onKeyDownCapture={stepByArrow}
      >
        <GameSurface controller={controller} control={control} stage={stage} />
      </div>
      <textarea
        class="state"
        aria-label="State"
        readOnly
        rows={2}
        value={state ?? "Pause to see the state."}
      />
    </div>
  );
}
