// A bot's game being watched as it is played. It is neither saved nor scored.
import {
  type Bindings,
  bind,
  boundTo,
  firstKeys,
  REPLAY_BUTTONS,
} from "../../../arcade/bindings.ts";
import { steppedSpeed } from "../../../arcade/playback.ts";
import { restarted } from "../../../arcade/session.ts";
import { type BotSeats, seatBots, tickWithBots } from "../../../kernel/bots.ts";
import { type Match, tickRate, viewMatch } from "../../../kernel/match.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import { drawFrame } from "../drawing/draw-frame.ts";
import { above, beside, type Picture, text } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { type Hint, hintLine } from "../drawing/widgets.ts";
import type { NextScene, Scene, Surroundings } from "../scene.ts";
import type { ArcadeContext } from "./context.ts";
import { endDialog, helpOverlay, pauseDialog } from "./dialogs.ts";
import type { PlayPlan } from "./play-scene.ts";

const BUTTONS = REPLAY_BUTTONS.filter(({ name }) => ["play", "faster", "slower"].includes(name));

export class BotScene implements Scene {
  readonly #context: ArcadeContext;
  readonly #plan: PlayPlan;
  readonly bindings: Bindings;
  readonly #bots: BotSeats;
  #match: Match;
  #speed = 1;
  #overlay: "pause" | "help" | null = null;

  constructor(context: ArcadeContext, plan: PlayPlan) {
    this.#context = context;
    this.#plan = plan;
    this.bindings = bind(BUTTONS, "replay", context.keys);
    this.#bots = seatBots(plan.match, "all");
    this.#match = plan.match;
  }

  draw({ theme, window }: Surroundings): Picture {
    const status = text(`Bot at ${this.#speed}x`.padEnd(14), theme.ink("yellow"));
    const hints: Hint[] = [
      [firstKeys(this.bindings, "faster", "slower"), "speed"],
      ...["pause", "help", "quit"].map((name): Hint => [firstKeys(this.bindings, name), name]),
    ];
    const footer = beside([status, hintLine(hints, theme, window.width - status.width)]);
    return above(
      [drawFrame(viewMatch(this.#match, "spectator"), theme, this.#dialog(theme)), footer],
      "center",
    );
  }

  #dialog(theme: Theme): Picture | null {
    if (this.#overlay === "help") return helpOverlay(this.bindings, [], theme);
    if (this.#match.outcome) return endDialog(this.#match, null, this.bindings, theme);
    return this.#overlay === "pause" ? pauseDialog(this.bindings, theme) : null;
  }

  key({ key, action }: KeyEvent): NextScene {
    switch (action === "press" ? boundTo(this.bindings, key) : undefined) {
      case "quit":
        return null;
      case "menu":
        return this.#plan.menu();
      case "restart":
        return new BotScene(this.#context, {
          ...this.#plan,
          match: restarted(this.#match, this.#context.newSeed()),
        });
      case "help":
        this.#overlay = this.#overlay === "help" ? null : "help";
        break;
      case "play":
      case "pause":
        this.#overlay = this.#overlay ? null : "pause";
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
    const rate = tickRate(this.#match);
    return rate === null || this.#overlay ? null : rate * this.#speed;
  }

  tick(): void {
    this.#match = tickWithBots(this.#match, this.#bots);
  }

  close(): void {
    this.#plan.left?.(this.#match, null);
  }
}
