// A game being played.
import { type Bindings, bind, boundTo, buttonsOf, keysOfGroup } from "../../../arcade/bindings.ts";
import { Keeper } from "../../../arcade/keeper.ts";
import { headlineFigure, type KeptResult } from "../../../arcade/scores.ts";
import {
  act,
  pause,
  press,
  release,
  restarted,
  resume,
  type Session,
  seatAtKeyboard,
  sessionRate,
  startSession,
  tickSession,
} from "../../../arcade/session.ts";
import { bestResult, type Save } from "../../../arcade/storage.ts";
import { clockTime } from "../../../common/text.ts";
import type { PointerPhase } from "../../../kernel/game.ts";
import { type Match, viewMatch } from "../../../kernel/match.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import { drawFrame, drawStatus } from "../drawing/draw-frame.ts";
import { above, beside, cropped, type Picture, text, widened } from "../drawing/picture.ts";
import { type Hint, hintLine } from "../drawing/widgets.ts";
import type { NextScene, Scene, Surroundings } from "../scene.ts";
import type { ArcadeContext } from "./context.ts";
import { endDialog, errorDialog, helpOverlay, pauseDialog } from "./dialogs.ts";
import { drawEntry, edited } from "./text-entry.ts";

const ENTRY_WIDTH = 68;

export interface PlayPlan {
  readonly match: Match;
  /** Where the match came from, if it is being continued. */
  readonly save?: Save;
  menu(): NextScene;
  /** Hears of each match when it is left, finished or not. */
  left?(match: Match, save: Save | null): void;
}

export class PlayScene implements Scene {
  readonly #context: ArcadeContext;
  readonly #plan: PlayPlan;
  readonly bindings: Bindings;
  readonly #best: KeptResult | undefined;
  #session: Session;
  readonly #keeper: Keeper;
  #showsHelp = false;
  /** The dialog at the end can be put aside, to see the last position. */
  #hidesEnding = false;
  /** The move being typed, while the line for it is open. */
  #entry: string | null = null;

  constructor(context: ArcadeContext, plan: PlayPlan) {
    const { match, save } = plan;
    this.#context = context;
    this.#plan = plan;
    this.bindings = bind(buttonsOf(match.game), match.game.id, context.keys);
    this.#best = bestResult(context.storage, match.game, match.setup.options);
    this.#session = save ? pause(startSession(match)) : startSession(match);
    this.#keeper = new Keeper(context.storage, match, save);
    // A game can be over before its first move.
    this.#advance(this.#session);
    this.#openEntryIfOnlyWay();
  }

  /** A game with no buttons is played by typing alone. */
  #openEntryIfOnlyWay(): void {
    const { buttons, text: advice } = this.match.game.controls;
    if (buttons.length === 0 && advice !== undefined && !this.isStopped) this.#entry = "";
  }

  get match(): Match {
    return this.#session.match;
  }

  /** Paused or over, with no help on show. */
  get isStopped(): boolean {
    return !this.#showsHelp && (this.#session.paused || this.match.outcome !== null);
  }

  draw(surroundings: Surroundings): Picture {
    const { match } = this.#session;
    const { game } = match;
    const { theme, window } = surroundings;
    const frame = viewMatch(match, seatAtKeyboard(match));
    const picture = drawFrame(frame, theme, this.#overlay(surroundings));
    const { complaint } = this.#session;
    const hasStatus = frame.status !== undefined || game.controls.text !== undefined;
    const pen = theme.ink(complaint ? "orange" : "plain");
    const status = hasStatus
      ? [drawStatus(complaint || frame.status || "", picture, window, pen)]
      : [];
    return above([picture, ...status, this.#footer(surroundings)], "center");
  }

  #overlay({ theme, window, reportsReleases }: Surroundings): Picture | null {
    const { match, paused } = this.#session;
    if (this.#showsHelp) {
      const { summary, controls } = match.game;
      const holding = controls.holding?.[reportsReleases ? "withReleases" : "withoutReleases"];
      const notes = [summary, holding, controls.pointer, controls.text];
      return helpOverlay(
        this.bindings,
        notes.filter((note) => note !== undefined),
        theme,
      );
    }
    if (this.#hidesEnding) return null;
    if (match.outcome?.error) return errorDialog(match.outcome.error, window, theme);
    const { standing } = this.#keeper;
    if (standing) return endDialog(match, standing, this.bindings, theme);
    return paused ? pauseDialog(this.bindings, theme) : null;
  }

  #footer({ theme, window }: Surroundings): Picture {
    const { game, seconds } = this.#session.match;
    const { featured = [], text: advice } = game.controls;
    if (this.#entry !== null) {
      const wayOut = hintLine([[["escape"], "close"]], theme);
      const width = Math.max(Math.min(ENTRY_WIDTH, window.width - wayOut.width - 1), 0);
      const entry = cropped(drawEntry(this.#entry, advice ?? "", width, theme), {
        width,
        height: 1,
      });
      return beside([widened(entry, width), wayOut], 1);
    }
    const figures = beside([
      text(game.clock ? "" : `${clockTime(seconds)}   `, theme.bold("cyan")),
      text(this.#best ? `Best ${headlineFigure(this.#best)}   ` : "", theme.ink("yellow")),
    ]);
    const names = [...featured, "type", ...(featured.length > 0 ? [] : ["pause"]), "help", "quit"];
    const hints = names.map((name): Hint => [keysOfGroup(this.bindings, name), name]);
    return beside([figures, hintLine(hints, theme, window.width - figures.width)]);
  }

  wantsPointer(): boolean {
    return this.#session.match.game.controls.pointer !== undefined;
  }

  point(phase: PointerPhase, x: number, y: number): void {
    this.#advance(act(this.#session, { kind: "point", phase, x, y }));
  }

  /** The line stays open for the next move, until Esc or an empty line. */
  #type(entry: string, event: KeyEvent): void {
    if (event.key === "enter" && entry.trim() !== "") {
      this.#entry = "";
      this.#advance(act(this.#session, { kind: "text", text: entry }));
    } else if (event.key === "enter" || event.key === "escape") {
      if (event.action === "press") this.#entry = null;
    } else this.#entry = edited(entry, event);
  }

  key(event: KeyEvent, { reportsReleases }: Surroundings): NextScene {
    if (event.action === "release") this.#advance(release(this.#session, event.physical));
    else if (this.#entry !== null) {
      this.#type(this.#entry, event);
      return this;
    }
    const name = boundTo(this.bindings, event.key);
    const repeats = this.bindings.some((button) => button.name === name && button.repeats);
    if (event.action === "release" || (event.action === "repeat" && !repeats)) return this;
    if (name === "quit") return null;
    if (name === "menu") return this.#toMenu();
    if (this.#showsHelp) {
      if (name || event.key === "enter") this.#showsHelp = false;
      return this;
    }
    const { match, paused } = this.#session;
    if (match.outcome && (name === "restart" || event.key === "enter")) return this.#restart();
    if (match.outcome && name === "pause") this.#hidesEnding = !this.#hidesEnding;
    if (paused && name === "restart") return this.#restart();
    if (paused && (name === "pause" || event.key === "enter")) this.#resume();
    // One stray key must not throw a game away, so the first press of restart only pauses.
    else if (name === "pause" || name === "restart") this.interrupt();
    else if (name === "help") this.#openHelp();
    else if (name === "type") this.#entry = paused || match.outcome ? null : "";
    else if (name) {
      this.#advance(
        press(this.#session, name, reportsReleases && !repeats ? event.physical : null),
      );
    }
    return this;
  }

  rate(): number | null {
    return sessionRate(this.#session);
  }

  tick(): void {
    this.#advance(tickSession(this.#session));
  }

  /** Also saves, because a paused game may be left until the machine is switched off. */
  interrupt(): void {
    this.#advance(pause(this.#session));
    this.#entry = null;
    this.#keeper.keep(this.#session.match);
  }

  close(): void {
    this.interrupt();
    this.#plan.left?.(this.#session.match, this.#keeper.save);
  }

  #advance(session: Session): void {
    this.#session = session;
    if (!session.match.outcome) return;
    this.#entry = null;
    this.#keeper.keep(session.match);
  }

  #resume(): void {
    this.#advance(resume(this.#session));
    this.#openEntryIfOnlyWay();
  }

  #openHelp(): void {
    this.interrupt();
    this.#showsHelp = true;
  }

  #toMenu(): NextScene {
    // The menu must find the save.
    this.interrupt();
    return this.#plan.menu();
  }

  #restart(): Scene {
    this.#keeper.dropSave();
    const match = restarted(this.#session.match, this.#context.newSeed());
    return new PlayScene(this.#context, { ...this.#plan, match, save: undefined });
  }
}
