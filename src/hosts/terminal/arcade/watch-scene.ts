// A cartridge being played while its author edits it.

import { type Bindings, bind, boundTo, WATCH_BUTTONS } from "../../../arcade/bindings.ts";
import { Controller } from "../../../arcade/controller.ts";
import type { LocalMatch } from "../../../arcade/local-match.ts";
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
import { NO_STORAGE } from "../../../arcade/storage.ts";
import type { Cartridge } from "../../../cartridge/cartridge.ts";
import { UserError } from "../../../common/user-error.ts";
import type { Match } from "../../../kernel/match.ts";
import { rematch } from "../../../runner/seating.ts";
import type { KeyEvent, MouseEvent } from "../device/decode-input.ts";
import type { Picture } from "../drawing/picture.ts";
import type { NextScene, Scene, Surroundings } from "../scene.ts";
import { type ArcadeContext, keysFor, localMatch } from "./context.ts";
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

interface Playing {
  readonly scene: PlayScene;
  readonly link: LocalMatch;
}

export class WatchScene implements Scene {
  readonly #context: ArcadeContext;
  readonly #plan: WatchPlan;
  readonly #inspectorBindings: Bindings;
  /** The game while it runs, and what has been played while it does not. Null until a version loads. */
  #mode: Playing | Rehearsal | null = null;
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

  get #playing(): Playing | undefined {
    return this.#mode && "scene" in this.#mode ? this.#mode : undefined;
  }

  get bindings(): Bindings {
    return this.#playing?.scene.bindings ?? this.#inspectorBindings;
  }

  get #match(): Match | undefined {
    const mode = this.#mode;
    return mode && "scene" in mode ? mode.link.match : mode?.end;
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
    const next = withVersion("scene" in mode ? rehearsalOf(mode.link.match) : mode, version);
    if ("error" in next) this.#error = next.error;
    else if ("scene" in mode && !next.end.outcome) this.#play(next.end);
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
    const link = localMatch(this.#context, { match });
    const controller = new Controller(link, {
      keys: keysFor(this.#context, match.game),
      showsSecrets: true,
      showsCursor: match.game.controls.buttons.length === 0,
    });
    this.#mode = { scene: new PlayScene(this.#context, controller, this.#plan.menu), link };
    this.#noticeStop();
  }

  #noticeStop(): void {
    if (this.#playing?.scene.isStopped) this.#mode = rehearsalOf(this.#playing.link.match);
  }

  draw(surroundings: Surroundings): Picture {
    const mode = this.#mode;
    const match = this.#match;
    if (!mode || !match) return drawWaiting(this.#error ?? "", this.bindings, surroundings);
    const game = match.game as Cartridge;
    const view = { bindings: this.bindings, scroll: this.#scroll, showsHelp: this.#showsHelp };
    const picture =
      "scene" in mode
        ? mode.scene.draw(surroundings)
        : drawInspector(mode, game, view, surroundings);
    const rejection = this.#error && `${this.#error}\nThe last good version is still in use.`;
    return withNotice(picture, rejection ?? match.outcome?.error, game.warnings(), surroundings);
  }

  key(event: KeyEvent, surroundings: Surroundings): NextScene {
    const mode = this.#mode;
    if (!mode || !("scene" in mode)) return this.#inspect(event, mode);
    const next = mode.scene.key(event, surroundings);
    this.#noticeStop();
    return next === mode.scene ? this : next;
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
    else if (name === "restart") this.#play(rematch(rehearsal.end, this.#context.newSeed()));
    else if (!shownMatch(rehearsal).outcome) this.#play(shownMatch(rehearsal));
    return this;
  }

  wantsPointer(): boolean {
    return this.#playing?.scene.wantsPointer() ?? false;
  }

  point(phase: MouseEvent["phase"], x: number, y: number): void {
    this.#playing?.scene.point(phase, x, y);
    this.#noticeStop();
  }

  rate(): number | null {
    return this.#playing?.scene.rate() ?? null;
  }

  tick(): void {
    this.#playing?.scene.tick();
    this.#noticeStop();
  }

  interrupt(): void {
    this.#playing?.scene.interrupt();
    this.#noticeStop();
  }

  close(): void {
    this.#stopWatching?.();
    if (this.#match) this.#plan.left(this.#match);
  }
}
