// A cartridge being played while its author edits it.
import { type Bindings, bind, boundTo, WATCH_BUTTONS } from "../../../arcade/bindings.ts";
import {
  type Playback,
  seekStep,
  stepBack,
  stepForward,
  stepNumber,
} from "../../../arcade/playback.ts";
import {
  moved,
  type Rehearsal,
  rehearsalOf,
  shownMatch,
  withVersion,
} from "../../../arcade/rehearsal.ts";
import { restarted } from "../../../arcade/session.ts";
import { NO_STORAGE } from "../../../arcade/storage.ts";
import type { Cartridge } from "../../../cartridge/cartridge.ts";
import { UserError } from "../../../common/user-error.ts";
import type { Match } from "../../../kernel/match.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import type { Picture } from "../drawing/picture.ts";
import type { NextScene, Scene, Surroundings } from "../scene.ts";
import type { ArcadeContext } from "./context.ts";
import { PlayScene } from "./play-scene.ts";
import { drawInspector, drawWaiting, withNotice } from "./watch-view.ts";

const LEAP = 10;

const leap = (playback: Playback, steps: number): Playback =>
  seekStep(playback, stepNumber(playback.now) + steps);

const MOVES: Readonly<Record<string, (playback: Playback) => Playback>> = {
  previous: stepBack,
  next: stepForward,
  rewind: (playback) => leap(playback, -LEAP),
  forward: (playback) => leap(playback, LEAP),
  start: (playback) => seekStep(playback, -1),
  end: (playback) => seekStep(playback, Infinity),
};

/** What the file holds: a game, or the reason why it is none. */
export type Version = Cartridge | string;

export interface WatchPlan {
  readonly first: Version;
  /** Calls `changed` with each new version, until the function that it gives is called. */
  watch(changed: (version: Version) => void): () => void;
  start(game: Cartridge): Match;
  menu(): NextScene;
  left(match: Match): void;
}

export class WatchScene implements Scene {
  readonly #context: ArcadeContext;
  readonly #plan: WatchPlan;
  readonly #inspectorBindings: Bindings;
  /** The game while it runs, and what has been played while it does not. Null until a version loads. */
  #mode: PlayScene | Rehearsal | null = null;
  /** Why the newest version is not the one being played. */
  #error: string | undefined;
  #scroll = 0;
  #showsHelp = false;
  #stopWatching: (() => void) | undefined;

  constructor(context: ArcadeContext, plan: WatchPlan) {
    // A score under rules that changed on the way means nothing.
    this.#context = { ...context, storage: NO_STORAGE };
    this.#plan = plan;
    this.#inspectorBindings = bind(WATCH_BUTTONS, "watch", context.keys);
    this.#adopt(plan.first);
  }

  get bindings(): Bindings {
    return this.#mode instanceof PlayScene ? this.#mode.bindings : this.#inspectorBindings;
  }

  get #match(): Match | undefined {
    return this.#mode instanceof PlayScene ? this.#mode.match : this.#mode?.end;
  }

  open(refresh: () => void): void {
    this.#stopWatching = this.#plan.watch((version) => {
      this.#adopt(version);
      refresh();
    });
  }

  #adopt(version: Version): void {
    const mode = this.#mode;
    this.#error = typeof version === "string" ? version : undefined;
    if (typeof version === "string") return;
    if (mode === null) {
      this.#begin(version);
      return;
    }
    const next = withVersion(mode instanceof PlayScene ? rehearsalOf(mode.match) : mode, version);
    if ("error" in next) this.#error = next.error;
    else if (mode instanceof PlayScene && !next.end.outcome) this.#play(next.end);
    else this.#mode = next;
  }

  /** A version may not seat the players that were asked for, which the next edit can mend. */
  #begin(version: Cartridge): void {
    try {
      this.#play(this.#plan.start(version));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#error = error.message;
    }
  }

  #play(match: Match): void {
    this.#mode = new PlayScene(this.#context, { match, menu: this.#plan.menu });
    this.#noticeStop();
  }

  #noticeStop(): void {
    if (this.#mode instanceof PlayScene && this.#mode.isStopped)
      this.#mode = rehearsalOf(this.#mode.match);
  }

  draw(surroundings: Surroundings): Picture {
    const mode = this.#mode;
    const match = this.#match;
    if (!mode || !match) return drawWaiting(this.#error ?? "", this.bindings, surroundings);
    const game = match.game as Cartridge;
    const view = { bindings: this.bindings, scroll: this.#scroll, showsHelp: this.#showsHelp };
    const picture =
      mode instanceof PlayScene
        ? mode.draw(surroundings)
        : drawInspector(mode, game, view, surroundings);
    const rejection = this.#error && `${this.#error}\nThe last good version is still in use.`;
    return withNotice(picture, rejection ?? match.outcome?.error, game.warnings(), surroundings);
  }

  key(event: KeyEvent, surroundings: Surroundings): NextScene {
    const mode = this.#mode;
    if (!(mode instanceof PlayScene)) return this.#inspect(event, mode);
    const next = mode.key(event, surroundings);
    this.#noticeStop();
    return next === mode ? this : next;
  }

  #inspect({ key, action }: KeyEvent, rehearsal: Rehearsal | null): NextScene {
    const name = action === "release" ? undefined : boundTo(this.bindings, key);
    if (name === "quit") return null;
    if (name === "menu") return this.#plan.menu();
    if (!name || !rehearsal) return this;
    const move = MOVES[name];
    if (this.#showsHelp || name === "help") this.#showsHelp = !this.#showsHelp;
    else if (move) this.#mode = moved(rehearsal, move);
    else if (name === "down") this.#scroll++;
    else if (name === "up") this.#scroll = Math.max(this.#scroll - 1, 0);
    else if (action === "repeat") return this;
    else if (name === "restart") this.#play(restarted(rehearsal.end, this.#context.newSeed()));
    else if (!shownMatch(rehearsal).outcome) this.#play(shownMatch(rehearsal));
    return this;
  }

  rate(): number | null {
    return this.#mode instanceof PlayScene ? this.#mode.rate() : null;
  }

  tick(): void {
    if (this.#mode instanceof PlayScene) this.#mode.tick();
    this.#noticeStop();
  }

  interrupt(): void {
    if (this.#mode instanceof PlayScene) this.#mode.interrupt();
    this.#noticeStop();
  }

  close(): void {
    this.#stopWatching?.();
    if (this.#match) this.#plan.left(this.#match);
  }
}
