// What a cartridge's author sees besides the game: its state, its place in time, and its errors.

import { type Bindings, firstKeys } from "../../../arcade/bindings.ts";
import { frameOn } from "../../../arcade/playback.ts";
import { type Rehearsal, shownMatch } from "../../../arcade/rehearsal.ts";
import type { Cartridge } from "../../../cartridge/cartridge.ts";
import type { CartridgeState } from "../../../cartridge/state.ts";
import { clamp } from "../../../common/clamp.ts";
import type { Size } from "../../../common/size.ts";
import { counted, grouped } from "../../../common/text.ts";
import { inputsOf, type Match } from "../../../kernel/match.ts";
import { drawFrame } from "../drawing/draw-frame.ts";
import {
  above,
  beside,
  cropped,
  type Picture,
  paragraph,
  rowsOf,
  space,
  text,
  widened,
} from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { boxed, type Hint, hintLine } from "../drawing/widgets.ts";
import type { Surroundings } from "../scene.ts";
import { helpOverlay } from "./dialogs.ts";

const STATE_WIDTH = { least: 20, most: 48 };
const LEAST_STATE_HEIGHT = 8;
/** The gap before the state's box, and the box's border. */
const STATE_MARGIN = 3;
const MOST_NOTICE_LINES = 8;

export interface InspectorView {
  readonly bindings: Bindings;
  /** In lines of the state. Past its end it starts again. */
  readonly scroll: number;
  readonly showsHelp: boolean;
}

function drawState(state: string, size: Size, scroll: number, theme: Theme): Picture {
  const lines = paragraph(state, size.width);
  const hidden = Math.max(lines.height - size.height, 0);
  const first = scroll % (hidden + 1);
  const title = hidden > 0 ? `State, from line ${first + 1} of ${lines.height}` : "State";
  const padded = above([lines, space(size.width, size.height)]);
  return boxed(rowsOf(padded, first, first + size.height), theme, { title });
}

function describeMoment(match: Match, end: Match): string {
  const [unit, count] = end.game.clock
    ? ["Tick", ({ ticks }: Match) => ticks]
    : ["Move", (at: Match) => inputsOf(at).length];
  const moment = `${unit} ${grouped(count(match))} of ${grouped(count(end))}`;
  if (match.outcome) return `${moment}. Game over. ${match.outcome.reason}`;
  const last = match.history;
  if (!last || last.tick < match.ticks - 1) return moment;
  const { input } = last;
  return `${moment}, after ${"text" in input ? `"${input.text}"` : "button" in input && input.button}`;
}

export function drawInspector(
  rehearsal: Rehearsal,
  game: Cartridge,
  { bindings, scroll, showsHelp }: InspectorView,
  { theme, window }: Surroundings,
): Picture {
  const match = shownMatch(rehearsal);
  const { panels } = frameOn(match);
  const help = showsHelp ? helpOverlay(bindings, [], theme) : null;
  const setting = {
    overlay: help,
    room: { width: window.width - STATE_WIDTH.least - STATE_MARGIN, height: window.height - 2 },
  };
  const whole = drawFrame({ panels }, theme, setting);
  const roomBeside = (picture: Picture): number => window.width - picture.width - STATE_MARGIN;
  const frame =
    roomBeside(whole) >= STATE_WIDTH.least
      ? whole
      : drawFrame({ panels: panels.slice(0, 1) }, theme, setting);
  const size = {
    width: clamp(roomBeside(frame), STATE_WIDTH.least, STATE_WIDTH.most),
    height: Math.max(frame.height - 2, LEAST_STATE_HEIGHT),
  };
  const state = drawState(game.describe(match.state as CartridgeState), size, scroll, theme);
  // A board that fills the window gives way to the state.
  const visible = cropped(frame, { ...frame, width: window.width - state.width - 1 });
  const hints: Hint[] = [
    [firstKeys(bindings, "previous", "next"), "step"],
    [match.outcome ? [] : firstKeys(bindings, "pause"), "play from here"],
    ...["restart", "help", "quit"].map((name): Hint => [firstKeys(bindings, name), name]),
  ];
  const moment = text(describeMoment(match, rehearsal.end), theme.bold("yellow"));
  const footer = above([moment, hintLine(hints, theme, window.width)], "center");
  const body = beside([visible, state], 1);
  const room = { width: window.width, height: window.height - footer.height };
  return above([cropped(body, room), cropped(footer, window)], "center");
}

function drawNotice(message: string, color: "red" | "yellow", surroundings: Surroundings): Picture {
  const { theme, window } = surroundings;
  return widened(paragraph(message, window.width, theme.ink(color)), window.width);
}

/** An error, or else the first warning, goes above the picture, and covers its top if it must. */
export function withNotice(
  picture: Picture,
  error: string | undefined,
  [warning, ...others]: readonly string[],
  surroundings: Surroundings,
): Picture {
  const more = others.length > 0 ? `\nand ${counted(others.length, "more warning")}` : "";
  const message = error ?? (warning && warning + more);
  const { height } = surroundings.window;
  if (message === undefined || picture.height > height) return picture;
  const whole = drawNotice(message, error ? "red" : "yellow", surroundings);
  const notice = rowsOf(whole, 0, Math.max(MOST_NOTICE_LINES, height - picture.height));
  const covered = Math.max(notice.height + picture.height - height, 0);
  return above([notice, rowsOf(picture, covered, picture.height)], "center");
}

/** For a file that has not yet been a game. */
export function drawWaiting(
  error: string,
  bindings: Bindings,
  surroundings: Surroundings,
): Picture {
  const { theme, window } = surroundings;
  const lines = [
    drawNotice(error, "red", surroundings),
    space(0),
    text("Mend the file and save it."),
    hintLine([[firstKeys(bindings, "quit"), "quit"]], theme),
  ];
  return cropped(above(lines), window);
}
