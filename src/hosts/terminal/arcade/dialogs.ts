// What is laid over a game: the list of its keys, and the dialogs for a pause, a handover, an ending and an error.

import {
  cheerFor,
  describeGoingOn,
  describeHandover,
  describeQuestion,
  describeStanding,
  LOOK_AWAY,
  NOT_SAVED,
} from "../../../arcade/announcements.ts";
import { type Bindings, firstKeys } from "../../../arcade/bindings.ts";
import type { Controller, Handover, Question } from "../../../arcade/controller.ts";
import type { Standing } from "../../../arcade/keeper.ts";
import { isSplit } from "../../../arcade/keyboard.ts";
import type { MatchLink } from "../../../arcade/local-match.ts";
import type { Size } from "../../../common/size.ts";
import { nextLevel } from "../../../runner/view.ts";
import {
  beside,
  cropped,
  type Picture,
  paragraph,
  space,
  table,
  text,
} from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { dialog, hintLine, keyLabel } from "../drawing/widgets.ts";

const NOTE_WIDTH = 48;
// More would not fit 24 lines, so they are set in two columns.
const MOST_ROWS = 16;
const COLUMN_GAP = 3;

export function helpOverlay(bindings: Bindings, notes: readonly string[], theme: Theme): Picture {
  const rows = bindings
    .filter((button) => button.keys.length > 0)
    .map(({ label, keys }) => [
      text(label, theme.ink("gray")),
      text(keys.map((key) => keyLabel(key, theme)).join("  "), theme.bold()),
    ]);
  const paragraphs = notes.map((note) => paragraph(note, NOTE_WIDTH));
  const below = paragraphs.length > 0 ? [space(0), ...paragraphs] : [];
  const half = Math.ceil(rows.length / 2);
  const columns = rows.length > MOST_ROWS ? [rows.slice(0, half), rows.slice(half)] : [rows];
  const tables = columns.map((column) => table(column, ["end", "start"]));
  return dialog([beside(tables, COLUMN_GAP), ...below], theme, "Help");
}

const REASON_WIDTH = 44;

/** `first` is a key that is no command, with what it does. */
function choices(
  labels: Record<string, string | false>,
  bindings: Bindings,
  theme: Theme,
  first?: readonly [key: string, label: string],
): Picture {
  const commands = Object.entries(labels).flatMap(([command, label]) =>
    label ? firstKeys(bindings, command).map((key) => [key, label] as const) : [],
  );
  const rows = [...(first ? [first] : []), ...commands].map(([key, label]) => [
    text(keyLabel(key, theme), theme.bold()),
    text(label, theme.ink("gray")),
  ]);
  return table(rows, ["end", "start"]);
}

export function pauseDialog(link: MatchLink, bindings: Bindings, theme: Theme): Picture {
  const labels = {
    pause: "Resume",
    undo: link.status.canUndo && "Undo",
    restart: "Restart",
    levels: "Levels",
    menu: "Menu",
    quit: "Quit",
  };
  const title = text("Paused", theme.bold("yellow"));
  return dialog(
    [title, ...unsavedNote(link, theme), space(0), choices(labels, bindings, theme)],
    theme,
  );
}

/** The border and the margin of a dialog, and the lines under a frame. */
const DIALOG_MARGIN = 6;

/** For a fault in a cartridge's code. */
export function errorDialog(error: string, window: Size, theme: Theme): Picture {
  const room = { width: window.width - DIALOG_MARGIN, height: window.height - DIALOG_MARGIN };
  return dialog([cropped(paragraph(error, room.width, theme.ink("red")), room)], theme, "Error");
}

function standingLines(standing: Standing, theme: Theme): Picture[] {
  const [figure, praise] = describeStanding(standing);
  return [figure && text(figure, theme.bold()), praise && text(praise, theme.ink("yellow"))].filter(
    (line) => typeof line === "object",
  );
}

export function coverDialog(handover: Handover, theme: Theme): Picture {
  const { heading, action } = describeHandover(handover);
  const title = text(heading, theme.bold("yellow"));
  const way = hintLine([[[handover.key], action]], theme);
  return dialog([title, text(LOOK_AWAY), space(0), way], theme);
}

export function questionDialog(
  question: Question,
  { link, bindings }: Controller,
  theme: Theme,
): Picture {
  const { heading, stake, action } = describeQuestion(question, link);
  const labels = { [question]: action, pause: link.status.outcome ? "Stay" : "Play on" };
  const lines = [text(heading, theme.bold("yellow")), paragraph(stake, REASON_WIDTH)];
  return dialog([...lines, space(0), choices(labels, bindings, theme)], theme);
}

function unsavedNote({ isUnsaved }: MatchLink, theme: Theme): Picture[] {
  return isUnsaved ? [paragraph(NOT_SAVED, REASON_WIDTH, theme.ink("orange"))] : [];
}

/** For a match that is over. */
export function endDialog(link: MatchLink, bindings: Bindings, theme: Theme): Picture {
  const standing = link.info.people > 0 ? link.standing : null;
  const cheer = cheerFor(link);
  const title = cheer ? text(cheer, theme.bold("lime")) : text("Game over", theme.bold("red"));
  const reason = paragraph(link.status.outcome?.reason ?? "", REASON_WIDTH);
  const look = standing && { pause: "Look" };
  const undo = link.status.canUndo && "Undo";
  const labels = {
    undo,
    ...look,
    restart: "Restart",
    levels: "Levels",
    menu: "Menu",
    quit: "Quit",
  };
  const hasNext = nextLevel(link.info, link.status) !== undefined && !isSplit(link.info);
  const onward = hasNext ? (["enter", describeGoingOn(link)] as const) : undefined;
  const lines = [
    title,
    reason,
    ...(standing ? standingLines(standing, theme) : []),
    ...unsavedNote(link, theme),
  ];
  return dialog([...lines, space(0), choices(labels, bindings, theme, onward)], theme);
}
