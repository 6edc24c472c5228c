// A replay being watched.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bind, boundTo, REPLAY_BUTTONS } from "../../../arcade/bindings.ts";
import {
  changeSpeed,
  duration,
  frameOf,
  isAtEnd,
  type Playback,
  playbackRate,
  replayAction,
  seekStep,
  stepBack,
  stepForward,
  stepNumber,
  timeOf,
  togglePause,
} from "../../../arcade/playback.ts";
import type { Motion } from "../../../arcade/slides.ts";
import { clockTime } from "../../../common/text.ts";
import type { Rerun } from "../../../kernel/replay.ts";
import { soundsBetween } from "../../../kernel/sound.ts";
import { startRun } from "../../../runner/runner.ts";
import { infoOf, statusOf } from "../../../runner/view.ts";
import { FrameView, withoutTitle } from "../board/frame-view.tsx";
import { KeyList } from "../game-dialogs.tsx";
import { GifButton } from "../gif/gif-button.tsx";
import { Icon } from "../icon.tsx";
import { isForControl, keyOf } from "../keys.ts";
import { StepQueue } from "../pacing/step-queue.ts";
import { saveReplay } from "../play-screen.tsx";
import { MUTE_KEY, MuteButton } from "../sound/mute-button.tsx";
import { playSounds, silence, toggleMute } from "../sound/speaker.ts";
import { type Change, useTicking } from "../use-ticking.ts";

const BINDINGS = bind(REPLAY_BUTTONS, "replay", {});

/** A change that comes while a slow one is under way replaces it. */
function usePlayback(first: Playback): [Playback, Change<Playback>] {
  const [queue] = useState(() => new StepQueue());
  const paced = (playback: Playback, changed: (playback: Playback) => Playback): Playback => {
    queue.clear();
    return (
      queue.take(
        playback.now.match.game,
        () => changed(playback),
        (late) => change(() => late),
      )?.result ?? playback
    );
  };
  const tick = (playback: Playback): Playback =>
    queue.isBusy ? playback : paced(playback, stepForward);
  const [playback, change]: [Playback, Change<Playback>] = useTicking(() => first, {
    rate: playbackRate,
    tick,
  });
  useLayoutEffect(() => () => queue.clear(), []);
  return [playback, (changed) => change((now) => paced(now, changed))];
}

/** Any faster, and the sounds would run into one another. */
const FASTEST_WITH_SOUND = 2;
/** More than this many seconds between two drawings, at normal speed, is a jump. */
const LONGEST_STRIDE = 0.25;

/** Plays the sounds on the way from the last drawing to this one, unless that was a jump. */
function useMotion({ now, speed }: Playback): Motion {
  const last = useRef({ now, jumps: 0 });
  const before = last.current.now;
  const { game, seconds, history, sounds } = now.match;
  const steps = stepNumber(now) - stepNumber(before);
  const isJump = steps < 0 || (steps > 1 && timeOf(now) - timeOf(before) > LONGEST_STRIDE * speed);
  last.current = { now, jumps: last.current.jumps + Number(isJump) };
  useLayoutEffect(() => {
    const heard = soundsBetween(before.match.sounds, sounds);
    if (heard.length === 0 || isJump || speed > FASTEST_WITH_SOUND) return;
    const { peopleSeats } = infoOf(startRun(now.match));
    playSounds(heard.filter(({ to }) => to === undefined || peopleSeats.includes(to)));
  });
  useLayoutEffect(() => silence, []);
  const input = history?.input;
  return {
    scene: last.current.jumps,
    isCut: false,
    clock: game.clock && { seconds, speed },
    lastPressed: input?.kind === "press" ? input.button : undefined,
  };
}

export function ReplayScreen(props: {
  readonly playback: Playback;
  readonly back: string;
}): JSX.Element {
  const [playback, change] = usePlayback(props.playback);
  const motion = useMotion(playback);
  const [showsKeys, setShowsKeys] = useState(false);
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (key === null || isForControl(event, key)) return;
      const name = boundTo(BINDINGS, key);
      const action = replayAction(BINDINGS, key, event.repeat);
      if (action) change(action);
      else if (key === MUTE_KEY) toggleMute();
      else if (name === "help") setShowsKeys((shows) => !shows);
      else if (name === "menu" || name === "quit") location.assign(props.back);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", keyDown);
    return () => removeEventListener("keydown", keyDown);
  }, []);
  const { match } = playback.now;
  const end = playback.snapshots.at(-1) as Rerun;
  const isStill = playback.paused || isAtEnd(playback);
  const frame = withoutTitle(frameOf(playback), match.game.title);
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
        <span class="muted figures">
          Verified replay{playback.replay.isHinted && ", with hints"}
        </span>
        <MuteButton />
        <button type="button" title="Save replay" onClick={() => saveReplay(playback.replay)}>
          <Icon name="save" /> <span class="for-wide">Save replay</span>
        </button>
        <GifButton replay={() => playback.replay} />
      </div>
      <div class="stage">
        <FrameView frame={frame} motion={motion} />
        {showsKeys && (
          <div class="overlay">
            <div class="card stack">
              <KeyList buttons={BINDINGS} />
              <p class="muted">Digits jump: 0 to the start, 5 half way.</p>
            </div>
          </div>
        )}
      </div>
      {match.outcome?.error && <pre class="error">{match.outcome.error}</pre>}
      <p class="status">
        {match.outcome ? statusOf(startRun(match)).outcome?.reason : frame.status}
      </p>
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
          <span class="muted for-keys">
            <kbd>?</kbd> lists the keys
          </span>
        </div>
      </div>
    </div>
  );
}
