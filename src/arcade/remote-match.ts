// A MatchLink whose runner is elsewhere, such as in a worker. Calls go there and views come back,
// both as plain data, so the screen never waits for a game's code.
import type { Frame } from "../kernel/frame.ts";
import type { Action, Refusal, Seat } from "../kernel/game.ts";
import type { OptionValues } from "../kernel/options.ts";
import type { Sound } from "../kernel/sound.ts";
import type { MatchInfo, MatchStatus } from "../runner/view.ts";
import type { Standing } from "./keeper.ts";
import { viewerFor } from "./keyboard.ts";
import type { LevelRow } from "./levels.ts";
import type { MatchLink } from "./local-match.ts";
import type { KeptResult } from "./scores.ts";
import type { HintView } from "./thinker.ts";

export type LinkCall =
  | { readonly kind: "act"; readonly seat: Seat; readonly action: Action }
  | { readonly kind: "restart"; readonly changes?: OptionValues }
  | { readonly kind: "undo" | "askForHint" | "pause" | "resume" | "tick" | "close" };

type Facts =
  "info" | "status" | "best" | "standing" | "isUnsaved" | "outlivesRestart" | "levels" | "hint";

/** All that a screen shows of a match at one moment. The runner's end chooses whose frame that is. */
export interface MatchView extends Pick<MatchLink, Facts> {
  readonly frame: Frame;
  readonly rate: number | null;
  /** Those since the view before. */
  readonly sounds: readonly Sound[];
}

/** Calls must arrive in order. `answered` is called once `view` shows the effect, or the call is lost. */
export type SendCall = (call: LinkCall, answered: (refusal?: Refusal) => void) => void;

/** Ticks for this long may be on their way. Any more are dropped, so a slow game slows down and builds no queue. */
const SECONDS_OF_TICKS_AHEAD = 1 / 20;

/** For the runner's end. */
export function obey(link: MatchLink, call: LinkCall): Refusal | undefined {
  if (call.kind === "act") return link.act(call.seat, call.action);
  if (call.kind === "restart") link.restart(call.changes);
  else link[call.kind]();
  return undefined;
}

/** For the runner's end, where all players share a screen that is never covered. */
export function viewOf(link: MatchLink): MatchView {
  const { info, status, best, standing, isUnsaved, outlivesRestart, levels, hint } = link;
  const facts = { info, status, best, standing, isUnsaved, outlivesRestart, levels, hint };
  const frame = link.frame(viewerFor(info, status));
  return { ...facts, frame, rate: link.rate(), sounds: link.takeSounds() };
}

export class RemoteMatch implements MatchLink {
  /** The newest that has arrived. Whoever carries the calls sets it. */
  view: MatchView;
  readonly #send: SendCall;
  #ticksAhead = 0;
  /** The view whose sounds have been taken. */
  #heard: MatchView | undefined;
  /** What the last unanswered call will make of the pause. The next key must not wait for that. */
  #expected: { readonly isPaused: boolean } | undefined;

  constructor(view: MatchView, send: SendCall) {
    this.view = view;
    this.#send = send;
  }

  get info(): MatchInfo {
    return this.view.info;
  }

  get status(): MatchStatus {
    const { status } = this.view;
    return status.outcome ? status : { ...status, ...this.#expected };
  }

  get best(): KeptResult | undefined {
    return this.view.best;
  }

  get standing(): Standing | null {
    return this.view.standing;
  }

  get isUnsaved(): boolean {
    return this.view.isUnsaved;
  }

  get outlivesRestart(): boolean {
    return this.view.outlivesRestart;
  }

  get levels(): readonly LevelRow[] {
    return this.view.levels;
  }

  get hint(): HintView | undefined {
    return this.view.hint;
  }

  askForHint(): void {
    this.#send({ kind: "askForHint" }, () => {});
  }

  takeSounds(): readonly Sound[] {
    const sounds = this.#heard === this.view ? [] : this.view.sounds;
    this.#heard = this.view;
    return sounds;
  }

  frame(): Frame {
    return this.view.frame;
  }

  act(seat: Seat, action: Action, refusedLater?: (refusal: Refusal) => void): undefined {
    this.#send({ kind: "act", seat, action }, (refusal) => refusal && refusedLater?.(refusal));
  }

  undo(): void {
    this.#send({ kind: "undo" }, () => {});
  }

  #command(call: LinkCall, isPaused: boolean): void {
    const expected = { isPaused };
    this.#expected = expected;
    this.#send(call, () => {
      if (this.#expected === expected) this.#expected = undefined;
    });
  }

  pause(): void {
    this.#command({ kind: "pause" }, true);
  }

  resume(): void {
    this.#command({ kind: "resume" }, false);
  }

  restart(changes?: OptionValues): void {
    this.#command({ kind: "restart", changes }, false);
  }

  close(): void {
    this.#command({ kind: "close" }, true);
  }

  rate(): number | null {
    return this.status.isPaused ? null : this.view.rate;
  }

  tick(): void {
    if (this.#ticksAhead >= (this.rate() ?? 0) * SECONDS_OF_TICKS_AHEAD) return;
    this.#ticksAhead++;
    this.#send({ kind: "tick" }, () => this.#ticksAhead--);
  }
}
