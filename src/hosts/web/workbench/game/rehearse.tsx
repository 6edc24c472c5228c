// A cartridge that plays while its author edits it, with a slider through time.

import type { JSX, Ref } from "preact";
import { useEffect, useImperativeHandle, useRef, useState } from "preact/hooks";
import { Controller } from "../../../../arcade/controller.ts";
import { LocalMatch } from "../../../../arcade/local-match.ts";
import { seekStep, stepNumber } from "../../../../arcade/playback.ts";
import {
  moved,
  type Rehearsal,
  rehearsalOf,
  shownMatch,
  withVersion,
} from "../../../../arcade/rehearsal.ts";
import { NO_STORAGE } from "../../../../arcade/storage.ts";
import type { Cartridge } from "../../../../cartridge/cartridge.ts";
import type { CartridgeState } from "../../../../cartridge/state.ts";
import { clamp } from "../../../../common/clamp.ts";
import { inputsOf, type Match, startMatch } from "../../../../kernel/match.ts";
import { focusGame, GameSurface } from "../../game-surface.tsx";
import { keyOf } from "../../keys.ts";
import { newSeed } from "../../seed.ts";
import { useController } from "../../use-ticking.ts";

export interface RehearseProps {
  readonly game: Cartridge;
  /** Gets the function that gives the game the keyboard, and lets it run. */
  readonly play: Ref<() => void>;
  /** Hears why the game has failed, or why the newest version is not in use; and when that is over. */
  onError?(error: string | undefined): void;
}

const TIME_ARROWS: Readonly<Record<string, number>> = { left: -1, right: 1 };

const stepsIn = (match: Match): number =>
  stepNumber({ match, applied: match.game.clock ? 0 : inputsOf(match).length });

/** The stopwatch of a game without a clock makes new matches that are no new steps. */
const isSameMoment = (a: Match, b: Match): boolean =>
  a.state === b.state && a.history === b.history;

export function Rehearse({ game, play, onError }: RehearseProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const newest = useRef(game);
  newest.current = game;
  const freshMatch = (): Match => startMatch(newest.current, { seed: newSeed() });
  const open = (match: Match, goesOn = false): Controller => {
    const link = new LocalMatch({ match, storage: NO_STORAGE, next: freshMatch });
    // Only a game with a clock needs to wait.
    if (link.info.hasClock && !goesOn) link.pause();
    return new Controller(link, { showsSecrets: true });
  };
  const [controller, control, replace] = useController(() => open(freshMatch()));
  const [rejection, setRejection] = useState<string>();
  const kept = useRef<Rehearsal>(undefined);
  const {
    match,
    status: { isPaused: paused },
  } = controller.link as LocalMatch;
  /** Playing on from an earlier moment forgets what came after it. */
  const rehearsal =
    kept.current && isSameMoment(shownMatch(kept.current), match) ? kept.current : undefined;

  const show = (next: Rehearsal, goesOn = false): void => {
    kept.current = next;
    replace(open(shownMatch(next), goesOn));
  };

  useEffect(() => {
    const next =
      game === match.game ? undefined : withVersion(rehearsal ?? rehearsalOf(match), game);
    setRejection(next && "error" in next ? next.error : undefined);
    // A game that has just gained a clock must not run off while its author is typing.
    const isRunning = match.game.clock !== undefined && !paused && !match.outcome;
    if (next && !("error" in next)) show(next, isRunning);
  }, [game]);

  // A restart takes up the newest version, also one that was rejected.
  const error =
    (game === match.game ? undefined : rejection) ?? (rehearsal?.end ?? match).outcome?.error;
  useEffect(() => onError?.(error), [error]);

  const takeKeys = (command: "pause" | "resume" | "restart"): void => {
    control((current) => current[command]());
    if (command === "pause") stage.current?.focus();
    else focusGame(stage.current, game.controls);
  };
  useImperativeHandle(play, () => () => takeKeys("resume"));
  const seek = (target: number): void =>
    show(moved(rehearsal ?? rehearsalOf(match), (playback) => seekStep(playback, target)));

  const [step, steps] = [stepsIn(match), stepsIn(rehearsal?.end ?? match)];
  /** As in the terminal, the arrows of a paused game move through time. */
  const stepByArrow = (event: KeyboardEvent): void => {
    const direction = TIME_ARROWS[keyOf(event) ?? ""];
    if (!direction || !paused || event.target !== stage.current) return;
    event.preventDefault();
    event.stopPropagation();
    seek(clamp(step + direction, 0, steps));
    // Seeking leaves a game without a clock open to moves.
    control((current) => current.pause());
  };
  const isStill = paused || match.outcome !== null || !match.game.clock;
  return (
    <div class="screen rehearsal">
      <div class="toolbar">
        {match.game.clock && (
          <button
            type="button"
            class="primary"
            disabled={match.outcome !== null}
            onClick={() => takeKeys(paused ? "resume" : "pause")}
          >
            {paused || match.outcome ? "Play" : "Pause"}
          </button>
        )}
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
        <span class="muted figures">{`${match.game.clock ? "Tick" : "Move"} ${step} of ${steps}`}</span>
      </div>
      {match.outcome && <p class="ending" role="status">{`Game over. ${match.outcome.reason}`}</p>}
      <div
        class="surface"
        onFocusIn={() => match.game.clock || control((current) => current.resume())}
        onKeyDownCapture={stepByArrow}
      >
        <GameSurface controller={controller} control={control} stage={stage} />
      </div>
      <textarea
        class="state"
        aria-label="State"
        readOnly
        rows={2}
        value={
          isStill
            ? (match.game as Cartridge).describe(match.state as CartridgeState)
            : "Pause to see the state."
        }
      />
    </div>
  );
}
