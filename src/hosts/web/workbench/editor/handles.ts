// The small buttons in the source: one opens a sprite or a level in the painter, one plays a sound,
// and one chooses a colour. A click in the text of a sprite, a level or a sound does the same.
import {
  type EditorState,
  type Extension,
  type Range,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { writeColor } from "../../../../cartridge/notation/colors.ts";
import { BLANK } from "../../../../cartridge/notation/level.ts";
import type { Sound } from "../../../../kernel/sound.ts";
import { editionOfFile, FIRST_EDITION } from "../../../../liscript/tooling.ts";
import type { Program } from "../files/programs.ts";
import { drawGrid, drawSwatch } from "../painter/drawing.ts";
import { widthOf } from "../painter/grid.ts";
import {
  colorAt,
  type Expression,
  type Outline,
  outlineOf,
  type Paintable,
  paintableAt,
} from "../painter/literals.ts";
import { bitmapOf, type Legend, legendOf } from "../painter/looks.ts";
import { levelSketch, spriteSketch, trimmed } from "../painter/sketches.ts";
import { hear, soundAt } from "./hearing.ts";

const THUMBNAIL_SIDE = 18;
/** As in workbench-painter.css. */
const PAINTER_COVERS_PAGE = "(max-width: 56rem)";

const paintAt = StateEffect.define<number | undefined>();

/** Where the call begins that is open in the painter. */
const PAINTED = StateField.define<number | undefined>({
  create: () => undefined,
  update(position, { changes, effects }) {
    const chosen = effects.findLast((effect) => effect.is(paintAt));
    return chosen ? chosen.value : position === undefined ? undefined : changes.mapPos(position, 1);
  },
});

/** What is known of a file without running it, with the other files of its program. */
export interface Survey {
  readonly source: string;
  readonly expressions: Outline["expressions"];
  definitionOf(name: string): Expression | undefined;
  legend(): Legend;
}

const surveys = new WeakMap<EditorState["doc"], Survey & { readonly others: string }>();

export function surveyOf({ doc }: EditorState, program: Program): Survey {
  const others = program.used.length > 0 ? program.source.text : "";
  const known = surveys.get(doc);
  if (known?.others === others) return known;
  const source = doc.toString();
  const hasWords = Math.max(program.edition, editionOfFile(source)) > FIRST_EDITION;
  const [own, rest] = [outlineOf(hasWords ? source : ""), outlineOf(others)];
  let legend: Legend | undefined;
  const survey = {
    source,
    others,
    expressions: own.expressions,
    definitionOf: (name: string) => own.definitions.get(name) ?? rest.definitions.get(name),
    legend: () => (legend ??= legendOf([own, rest])),
  };
  surveys.set(doc, survey);
  return survey;
}

export function isPainting(state: EditorState): boolean {
  return state.field(PAINTED) !== undefined;
}

/** Undefined also if typing has broken it. */
export function paintedIn(state: EditorState, { expressions }: Survey): Paintable | undefined {
  const call = expressions.find(({ from }) => from === state.field(PAINTED));
  return call && paintableAt(call);
}

/** The editor scrolls to its cursor at each undo, so that goes to the call. */
export function openPainter(view: EditorView, position: number): void {
  view.dispatch({
    selection: { anchor: position },
    effects: paintAt.of(position),
    userEvent: "select.paint",
  });
}

export function closePainter(view: EditorView): void {
  view.dispatch({ effects: paintAt.of(undefined) });
}

/** `key` has all that the element shows, so that one is made anew only when it would differ. */
class Handle extends WidgetType {
  readonly key: string;
  readonly #make: (view: EditorView) => HTMLElement;

  constructor(key: string, make: (view: EditorView) => HTMLElement) {
    super();
    this.key = key;
    this.#make = make;
  }

  override eq(other: Handle): boolean {
    return other.key === this.key;
  }

  toDOM(view: EditorView): HTMLElement {
    return this.#make(view);
  }
}

/** Tab leaves the editor, so these take no part in its order. Alt+Enter presses the one at the cursor. */
function handleButton(
  kind: string,
  label: string,
  press: (button: HTMLElement) => void,
): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: `code-handle ${kind}`,
    ariaLabel: label,
    title: `${label} (Alt+Enter)`,
    tabIndex: -1,
  });
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => press(button));
  return button;
}

function thumbnailOf(literal: Paintable, survey: Survey): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  if (literal.kind === "sprite") {
    drawSwatch(canvas, { bitmaps: [bitmapOf(spriteSketch(literal))] }, THUMBNAIL_SIDE);
    return canvas;
  }
  const grid = trimmed(levelSketch(literal)).rows;
  const size = Math.ceil(
    (THUMBNAIL_SIDE * devicePixelRatio) / Math.max(grid.length, widthOf(grid), 1),
  );
  drawGrid(canvas, { grid, looks: survey.legend().looks, blank: BLANK, size });
  return canvas;
}

function paintHandle(literal: Paintable, survey: Survey, isOpen: boolean): Handle {
  const { kind, name, call } = literal;
  const texts = call.items.map(({ text }) => text);
  return new Handle(JSON.stringify([isOpen, name, texts]), (view) => {
    const button = handleButton("paints", `Paint the ${kind} ${name}`.trim(), (pressed) =>
      isOpen ? closePainter(view) : openPainter(view, view.posAtDOM(pressed)),
    );
    button.ariaPressed = String(isOpen);
    button.append(thumbnailOf(literal, survey));
    return button;
  });
}

function soundHandle(sound: Sound): Handle {
  const label = "effect" in sound ? `Hear ${sound.effect}` : "Hear the tune";
  return new Handle(JSON.stringify(sound), () => handleButton("sounds", label, () => hear(sound)));
}

function colorHandle(rgb: number, written: string): Handle {
  return new Handle(written, (view) => {
    const input = Object.assign(document.createElement("input"), {
      type: "color",
      className: "code-handle colours",
      ariaLabel: `Change the colour ${written}`,
      value: writeColor(rgb),
      tabIndex: -1,
    });
    input.addEventListener("change", () => {
      const from = view.posAtDOM(input) + 1;
      view.dispatch({ changes: { from, to: from + written.length, insert: input.value } });
    });
    return input;
  });
}

function soundIn(survey: Survey, expression: Expression): Sound | undefined {
  return soundAt(expression, survey.definitionOf, survey.source[expression.from - 1] === "'");
}

function handlesIn(state: EditorState, survey: Survey): DecorationSet {
  const handles: Range<Decoration>[] = [];
  const put = (widget: Handle, position: number): number =>
    handles.push(Decoration.widget({ widget, side: 1 }).range(position));
  for (const expression of survey.expressions) {
    const { from, to, kind, text } = expression;
    const [literal, sound, rgb] = [
      paintableAt(expression),
      soundIn(survey, expression),
      colorAt(expression),
    ];
    if (literal) put(paintHandle(literal, survey, from === state.field(PAINTED)), from);
    else if (sound) put(soundHandle(sound), kind === "open" ? from : to);
    else if (rgb !== undefined) put(colorHandle(rgb, text), from);
  }
  return Decoration.set(handles, true);
}

export function handles(program: () => Program): Extension {
  const survey = (state: EditorState): Survey => surveyOf(state, program());
  /** Innermost first. */
  const expressionsAt = (state: EditorState, position: number): Expression[] =>
    survey(state)
      .expressions.filter(({ from, to }) => from <= position && position <= to)
      .reverse();
  const pressAtCursor = (view: EditorView): boolean => {
    for (const expression of expressionsAt(view.state, view.state.selection.main.head)) {
      const heard = [expression, ...expression.items.slice(1, 2)];
      const sound = heard.map((each) => soundIn(survey(view.state), each)).find(Boolean);
      if (paintableAt(expression)) openPainter(view, expression.from);
      else if (sound) hear(sound);
      else continue;
      return true;
    }
    return false;
  };
  /** What the painter was closed on, for as long as the clicks stay in it. Those are for typing. */
  let dismissed: number | undefined;
  const noteClosing = EditorView.updateListener.of(({ startState, state, changes }) => {
    const last = startState.field(PAINTED) ?? dismissed;
    dismissed = last === undefined || isPainting(state) ? undefined : changes.mapPos(last, 1);
  });
  const clickInText = (view: EditorView, position: number): void => {
    const { state } = view;
    // A click beyond the end of a line falls just after that line's last expression.
    const around = expressionsAt(state, position).filter(({ to }) => position < to);
    const sound = around.map((each) => soundIn(survey(state), each)).find(Boolean);
    if (sound) hear(sound);
    const call = around.find(paintableAt);
    if (call?.from !== dismissed) dismissed = undefined;
    if (!call || call.from === (state.field(PAINTED) ?? dismissed)) return;
    const isOnPicture = around[0] === call.items[0] || around[0] === call.items.at(-1);
    if (!isOnPicture && !isPainting(state)) return;
    // On a phone the painter covers the editor, whose keyboard must go.
    if (matchMedia(PAINTER_COVERS_PAGE).matches) openPainter(view, call.from);
    else view.dispatch({ effects: paintAt.of(call.from) });
  };
  const followClicks = EditorView.domEventObservers({
    click({ target, detail, clientX: x, clientY: y }, view) {
      // After a tap, the editor has yet to hear where its cursor is.
      const position = view.posAtCoords({ x, y });
      const isOnText = target instanceof Element && !target.closest(".code-handle");
      const isSelecting = detail > 1 || getSelection()?.type === "Range";
      if (isOnText && !isSelecting && position !== null) clickInText(view, position);
    },
  });
  const plugin = ViewPlugin.define(
    (view) => ({
      decorations: handlesIn(view.state, survey(view.state)),
      update({ docChanged, state, startState }: ViewUpdate) {
        if (docChanged || state.field(PAINTED) !== startState.field(PAINTED))
          this.decorations = handlesIn(state, survey(state));
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
  return [
    PAINTED,
    plugin,
    noteClosing,
    followClicks,
    keymap.of([{ key: "Alt-Enter", run: pressAtCursor }]),
  ];
}

/** Whether the painter has been opened, closed or turned to something else. */
export function changesPainter({ transactions }: ViewUpdate): boolean {
  return transactions.some(({ effects }) => effects.some((effect) => effect.is(paintAt)));
}
