// A bot's game being watched as it is played. It is neither saved nor scored.

import {
  type Bindings,
  bind,
  boundTo,
  firstKeys,
  type KeySettings,
  REPLAY_BUTTONS,
} from "../../../arcade/bindings.ts";
import type { MatchLink } from "../../../arcade/local-match.ts";
import { steppedSpeed } from "../../../arcade/playback.ts";
import { NO_STORAGE } from "../../../arcade/storage.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import { drawFrame } from "../drawing/draw-frame.ts";
import { above, beside, type Picture, paragraph, text } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { type Hint, hintLine } from "../drawing/widgets.ts";
import type { NextScene, Scene, Surroundings } from "../scene.ts";
import { type ArcadeContext, localMatch, type PlayPlan } from "./context.ts";
import { endDialog, helpOverlay, pauseDialog } from "./dialogs.ts";

const BUTTONS = REPLAY_BUTTONS.filter(({ name }) => ["play", "faster", "slower"].includes(name));

class BotScene implements Scene {
  readonly bindings: Bindings;
  readonly #link: MatchLink;
  readonly #menu: () => NextScene;
  #speed = 1;
  #showsHelp = false;

  constructor(link: MatchLink, keys: KeySettings, menu: () => NextScene) {
    this.bindings = bind(BUTTONS, "replay", keys);
    this.#link = link;
    this.#menu = menu;
  }

  draw({ theme, window }: Surroundings): Picture {
    const status = text(`Bot at ${this.#speed}x`.padEnd(14), theme.ink("yellow"));
    const hints: Hint[] = [
      [firstKeys(this.bindings, "faster", "slower"), "speed"],
      ...["pause", "help", "quit"].map((name): Hint => [firstKeys(this.bindings, name), name]),
    ];
    const footer = beside([status, hintLine(hints, theme, window.width - status.width)]);
    const remarks = this.#link.info.remarks.map((remark) =>
      paragraph(remark, window.width, theme.ink("gray")),
    );
    const below = above([...remarks, footer], "center");
    return above(
      [
        drawFrame(this.#link.frame("spectator"), theme, {
          overlay: this.#dialog(theme),
          room: { ...window, height: window.height - below.height },
          seconds: this.#link.status.seconds,
        }),
        below,
      ],
      "center",
    );
  }

  #dialog(theme: Theme): Picture | null {
    const { outcome, isPaused } = this.#link.status;
    if (this.#showsHelp) return helpOverlay(this.bindings, [], theme);
    if (outcome) return endDialog(this.#link, this.bindings, theme);
    return isPaused ? pauseDialog(this.#link, this.bindings, theme) : null;
  }

  key({ key, action }: KeyEvent): NextScene {
    switch (action === "press" ? boundTo(this.bindings, key) : undefined) {
      case "quit":
        return null;
      case "menu":
        return this.#menu();
      case "restart":
        this.#showsHelp = false;
        this.#link.restart();
        break;
      case "help":
        this.#showsHelp = !this.#showsHelp;
        break;
      case "play":
      case "pause":
        if (this.#showsHelp || this.#link.status.isPaused) this.#link.resume();
        else this.#link.pause();
        this.#showsHelp = false;
        break;
      case "faster":
        this.#speed = steppedSpeed(this.#speed, 1);
        break;
      case "slower":
        this.#speed = steppedSpeed(this.#speed, -1);
        break;
    }
    return this;
  }

  rate(): number | null {
    const rate = this.#link.rate();
    return rate === null || this.#showsHelp ? null : rate * this.#speed;
  }

  tick(): void {
    this.#link.tick();
  }

  close(): void {
    this.#link.close();
  }
}

export function botScene(context: ArcadeContext, { menu, ...plan }: PlayPlan): Scene {
  const computers = plan.match.setup.players ? undefined : "all";
  const link = localMatch({ ...context, storage: NO_STORAGE }, { ...plan, computers });
  return new BotScene(link, context.keys, menu);
}
