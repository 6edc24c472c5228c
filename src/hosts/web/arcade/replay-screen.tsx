// A replay being watched.
import type { JSX } from "preact";
import {
  changeSpeed,
  duration,
  frameOf,
  isAtEnd,
  type Playback,
  playbackRate,
  seekStep,
  stepBack,
  stepForward,
  stepNumber,
  timeOf,
  togglePause,
} from "../../../arcade/playback.ts";
import { clockTime } from "../../../common/text.ts";
import type { Rerun } from "../../../kernel/replay.ts";
import { FrameView } from "../frame-view.tsx";
import { saveReplay } from "../play-screen.tsx";
import { useTicking } from "../use-ticking.ts";

const REPLAY_CLOCK = { rate: playbackRate, tick: stepForward };

export function ReplayScreen(props: {
  readonly playback: Playback;
  readonly back: string;
}): JSX.Element {
  const [playback, change] = useTicking(() => props.playback, REPLAY_CLOCK);
  const { match } = playback.now;
  const end = playback.snapshots.at(-1) as Rerun;
  const isStill = playback.paused || isAtEnd(playback);
  const frame = frameOf(playback);
  const control = (
    label: string,
    sign: string,
    changed: (playback: Playback) => Playback,
  ): JSX.Element => (
    <button type="button" aria-label={label} title={label} onClick={() => change(changed)}>
      {sign}
    </button>
  );
  const scrub = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void =>
    change((now) => ({ ...seekStep(now, valueAsNumber), paused: true }));
  const time = `${clockTime(timeOf(playback.now), 1)} / ${clockTime(duration(playback), 1)}`;
  return (
    <div class="screen">
      <div class="toolbar">
        <a class="button" href={props.back} aria-label="Back">
          ←
        </a>
        <h1>{match.game.title}</h1>
        <span class="muted figures">Verified replay</span>
        <button type="button" onClick={() => saveReplay(playback.replay)}>
          Save replay
        </button>
      </div>
      <div class="stage">
        <FrameView frame={frame} />
      </div>
      {match.outcome?.error && <pre class="error">{match.outcome.error}</pre>}
      <p class="status">{match.outcome?.reason ?? frame.status}</p>
      <div class="transport">
        <div class="toolbar">
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={time}
            min={0}
            max={stepNumber(end)}
            value={stepNumber(playback.now)}
            onInput={scrub}
          />
          <span class="muted">{time}</span>
        </div>
        <div class="row centered">
          {control("One step back", "‹", (now) => ({ ...stepBack(now), paused: true }))}
          <button type="button" class="primary" onClick={() => change(togglePause)}>
            {isStill ? "Play" : "Pause"}
          </button>
          {control("One step on", "›", (now) => ({ ...stepForward(now), paused: true }))}
          {control("Slower", "−", (now) => changeSpeed(now, -1))}
          <output aria-label="Speed">{playback.speed}x</output>
          {control("Faster", "+", (now) => changeSpeed(now, 1))}
        </div>
      </div>
    </div>
  );
}
