// Drawings, sprites and endings as a REPL shows them: as they would be written, and a drawing also on its board.
import type { GridPanel } from "../../kernel/frame.ts";
import { type Edition, FIRST_EDITION } from "../../liscript/tooling.ts";
import { HostObject, listOf, Pair, sketch, type Value } from "../../liscript/values.ts";
import { BadResult } from "../faults.ts";
import { writeColor } from "../notation/colors.ts";
import { paint } from "../paint.ts";
import { type Canvas, readPicture } from "../picture.ts";
import type { Board } from "../spots.ts";
import { firstItems } from "../words/constants.ts";
import { DRAWING_KINDS, INSET, LABEL, NAMED } from "../words/drawing-words.ts";
import { ENDING } from "../words/play-words.ts";
import { POSE } from "../words/sprite-words.ts";

/** Gives a grid's lines in a font of fixed width. */
export type DrawGrid = (grid: GridPanel) => string[];

interface Context {
  readonly definitions: Iterable<[name: string, value: Value]>;
  readonly board: Board | undefined;
  readonly edition: Edition;
  readonly drawGrid: DrawGrid;
}

/** Lists can share parts, so that a small value is endless to walk. */
const MOST_PARTS = 2000;
const DEEPEST = 20;
const LONGEST = 1500;
const LONGEST_ABOVE_BOARD = 150;

function endingForm([winner = null, reason = null]: readonly Value[]): Value[] {
  return typeof winner === "boolean"
    ? [winner ? "win" : "lose", reason]
    : ["winner", winner, reason];
}

function posed(sprite: Value, [frame = false, facing = null]: readonly Value[]): Value {
  const held = frame === false ? sprite : listOf(["frame", frame, sprite]);
  return facing === "right" ? held : listOf(["facing", facing, held]);
}

/** With a form such as (discs red (2001)) for each object, or its name if it has one. Undefined if there is none. */
function withForms(root: Value, names: ReadonlyMap<Value, string>): Value | undefined {
  let [parts, objects] = [0, 0];
  const listFrom = (items: readonly Value[], depth: number): Value =>
    listOf(items.map((item) => written(item, depth + 1)));
  const written = (value: Value, depth: number): Value => {
    if (++parts > MOST_PARTS || depth > DEEPEST) return "...";
    if (value instanceof Pair) return listFrom(firstItems(value, MOST_PARTS), depth);
    if (!(value instanceof HostObject && value.type.isValue)) return value;
    objects++;
    const { type, fields } = value;
    const name = depth > 0 ? names.get(value) : undefined;
    if (name !== undefined) return name;
    if (type === ENDING) return listOf(endingForm(fields));
    const [first = null, ...rest] = fields;
    if (type === POSE) return posed(written(first, depth + 1), rest);
    const beginsWithColor = DRAWING_KINDS.has(type) && ![LABEL, NAMED, INSET].includes(type);
    const shown = beginsWithColor && typeof first === "number" ? writeColor(first) : first;
    return listFrom([type.name, shown, ...rest], depth);
  };
  const result = written(root, 0);
  return objects > 0 ? result : undefined;
}

function pictureLines(value: Value, { board, edition, drawGrid }: Context): string[] {
  if (!board) return [];
  const linesOf = (canvas: Canvas): string[] =>
    drawGrid({ kind: "grid", name: "board", column: 0, border: "solid", ...paint(canvas) });
  try {
    const picture = readPicture(value, board, edition !== FIRST_EDITION);
    if (picture.board.marks.length === 0) return [];
    return [
      ...linesOf(picture.board),
      ...picture.insets.flatMap((inset) => [inset.title, ...linesOf(inset)]),
      ...picture.labels.map(({ label, value }) => `${label}: ${value}`),
      picture.caption,
    ];
  } catch (thrown) {
    if (thrown instanceof BadResult) return [];
    throw thrown;
  }
}

/** Undefined for a value that has nothing of a game's in it. */
export function showGameValue(value: Value, context: Context): string | undefined {
  const names = new Map(Array.from(context.definitions, ([name, defined]) => [defined, name]));
  const forms = withForms(value, names);
  if (forms === undefined) return undefined;
  const picture = pictureLines(value, context);
  const written = sketch(forms, picture.length > 0 ? LONGEST_ABOVE_BOARD : LONGEST);
  return [written, ...picture].join("\n").trimEnd();
}
