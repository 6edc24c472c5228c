// A replay being watched.

import {
  type Bindings,
  bind,
  boundTo,
  firstKeys,
  type KeySettings,
  REPLAY_BUTTONS,
} from "../../../arcade/bindings.ts";
import {
  duration,
  frameOf,
  isAtEnd,
  type Playback,
  playbackRate,
  replayAction,
  stepForward,
  timeOf,
} from "../../../arcade/playback.ts";
import { clockTime } from "../../../common/text.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import { drawFrame } from "../drawing/draw-frame.ts";
import { above, beside, type Picture, text, widened } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { type Hint, hintLine, progressBar } from "../drawing/widgets.ts";
import type { Scene, Surroundings } from "../scene.ts";
import { errorDialog, helpOverlay } from "./dialogs.ts";

const BAR_WIDTH = 24;
const STATUS_WIDTH = 7;

export class ReplayScene implements Scene {
  readonly bindings: Bindings;
  readonly #back: Scene | null;
  #playback: Playback;
  #showsHelp = false;

  /** `back` is the screen that this was opened from, if any. */
  constructor(playback: Playback, keys: KeySettings, back: Scene | null = null) {
    this.#playback = playback;
    this.bindings = bind(REPLAY_BUTTONS, "replay", keys).filter(
      ({ name }) => back || name !== "menu",
    );
    this.#back = back;
  }

  draw({ theme, window }: Surroundings): Picture {
    const { match } = this.#playback.now;
    const keys = (...names: string[]): string[] => firstKeys(this.bindings, ...names);
    const hints: Hint[] = [
      [keys("play"), "pause"],
      [keys("rewind", "forward"), "seek"],
      [keys("faster", "slower"), "speed"],
      [keys("help"), "help"],
      [keys("menu"), "back"],
      [keys("quit"), "quit"],
    ];
    const help = helpOverlay(this.bindings, ["Digits jump: 0 to the start, 5 half way."], theme);
    const error = match.outcome?.error;
    const failure = error === undefined ? null : errorDialog(error, window, theme);
    const frame = drawFrame(frameOf(this.#playback), theme, {
      overlay: this.#showsHelp ? help : failure,
      room: { ...window, height: window.height - 2 },
      seconds: timeOf(this.#playback.now),
    });
    const timeline = this.#timeline(theme);
    const hasRoomForHints = frame.height + 2 <= window.height;
    const footer = hasRoomForHints
      ? [timeline, hintLine(hints, theme, window.width)]
      : [beside([timeline, hintLine([[keys("help"), "help"]], theme)], 2)];
    return above([frame, ...footer], "center");
  }

  #timeline(theme: Theme): Picture {
    const playback = this.#playback;
    const [now, total] = [timeOf(playback.now), duration(playback)];
    const status = isAtEnd(playback) ? "End" : playback.paused ? "Paused" : "Playing";
    const totalTime = clockTime(total, 1);
    const parts = [
      widened(text(status, theme.bold(status === "Playing" ? "lime" : "yellow")), STATUS_WIDTH),
      progressBar(total > 0 ? now / total : 1, BAR_WIDTH, theme),
      text(`${clockTime(now, 1).padStart(totalTime.length)} / ${totalTime}`),
      text(`${playback.speed}x`.padEnd(5), theme.bold()),
    ];
    return beside(parts, 2);
  }

  key(event: KeyEvent): Scene | null {
    if (event.action === "release") return this;
    const name = boundTo(this.bindings, event.key);
    const action = replayAction(this.bindings, event.key, event.action === "repeat");
    if (event.action === "repeat" && !action) return this;
    if (name === "quit") return null;
    if (name === "menu") return this.#back;
    if (this.#showsHelp || name === "help") {
      if (name) this.#showsHelp = !this.#showsHelp;
    } else if (action) this.#playback = action(this.#playback);
    return this;
  }

  rate(): number | null {
    return this.#showsHelp ? null : playbackRate(this.#playback);
  }

  tick(): void {
    this.#playback = stepForward(this.#playback);
  }

  interrupt(): void {
    this.#playback = { ...this.#playback, paused: true };
  }
}
