// The pane in which a sprite or a level is painted. The source is all its state: it reads the text at
// each change, and a stroke is an edit in the editor, so the two share one undo.
import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { LEVEL_OPTION } from "../../../../kernel/game.ts";
import { mainGrid } from "../../board/fit-frame.ts";
import { Thumbnail } from "../../board/thumbnail.tsx";
import { closePainter, openPainter, paintedIn, type Survey, surveyOf } from "../editor/handles.ts";
import type { Program } from "../files/programs.ts";
import type { LiveCartridge } from "../game/live-cartridge.ts";
import { IconButton } from "./controls.tsx";
import { copyOf } from "./copies.ts";
import { LevelPainter } from "./level-painter.tsx";
import { levelsAmong, type Paintable } from "./literals.ts";
import type { Edit } from "./sketches.ts";
import { SpritePainter } from "./sprite-painter.tsx";

/** It is a new object each time that the painter is turned to something. */
export interface Painting {
  readonly view: EditorView;
  /** A click in the text is also meant for typing there. */
  readonly takesFocus: boolean;
}

interface Props {
  readonly painting: Painting;
  readonly program: Program;
  readonly live: LiveCartridge;
}

/** Its number in the game, which is found by its name. Levels of the same name count in order. */
function numberOf(
  literal: Paintable | undefined,
  survey: Survey,
  live: LiveCartridge,
): number | undefined {
  if (literal?.kind !== "level") return undefined;
  const name = literal.name.trim().replace(/\s+/g, " ");
  const namesakes = levelsAmong(survey.expressions).filter((other) => other.name === literal.name);
  const index = namesakes.findIndex(({ call }) => call === literal.call);
  return live.link?.levels.filter((row) => row.name === name)[index]?.number;
}

export function Painter({ painting, program, live }: Props): JSX.Element {
  const { view } = painting;
  const pane = useRef<HTMLElement>(null);
  const survey = surveyOf(view.state, program);
  const literal = paintedIn(view.state, survey);
  const level = numberOf(literal, survey, live);

  useLayoutEffect(() => {
    // The editor has just given up some of its height.
    const cursor = view.state.selection.main.head;
    view.dispatch({
      effects: EditorView.scrollIntoView(cursor, { y: painting.takesFocus ? "start" : "nearest" }),
    });
    if (painting.takesFocus)
      pane.current?.querySelector<HTMLElement>(".easel-sheet")?.focus({ preventScroll: true });
  }, [painting]);
  // An undo may remove the control that had the focus, and the painter's keys would be lost with it.
  useLayoutEffect(() => {
    if (!literal && document.activeElement === document.body) pane.current?.focus();
  }, [literal]);
  useEffect(() => {
    if (level !== undefined && level !== live.link?.info.level?.number)
      live.begin({ options: { [LEVEL_OPTION]: level } });
  }, [level]);

  /** There is no typing to wait for, so the game follows at once. */
  const run = (command: (view: EditorView) => unknown): void => {
    command(view);
    live.follow();
  };
  const onEdit = (edits: readonly Edit[]): void => {
    const changes = edits.filter(
      ({ from, to, insert }) => view.state.sliceDoc(from, to) !== insert,
    );
    // The edits were worked out for the text that is shown.
    if (changes.length === 0 || view.state.doc.toString() !== survey.source) return;
    run(() => view.dispatch({ changes, annotations: isolateHistory.of("full") }));
  };
  const add = (edit: Edit): void => {
    onEdit([edit]);
    openPainter(view, edit.from + edit.insert.search(/\((level|sprite) /));
  };
  const close = (): void => {
    closePainter(view);
    // On a phone the editor's focus would bring up the keyboard.
    if (matchMedia("(pointer: fine)").matches) view.focus();
  };
  const keyDown = (event: KeyboardEvent): void => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape") close();
    else if (key === "z") run(event.shiftKey ? redo : undo);
    else if (key === "y") run(redo);
    else return;
    event.preventDefault();
  };

  const copy = literal && copyOf(literal, survey);
  // A level's own picture is on the easel.
  const board = literal?.kind === "sprite" && mainGrid(live.link?.frame().panels ?? []);
  const shared = { source: survey.source, onEdit };
  return (
    <section
      class="bench-pane painter"
      aria-label="Painter"
      ref={pane}
      tabIndex={-1}
      onKeyDown={keyDown}
    >
      <div class="bench-head">
        <h2>{literal?.name || literal?.kind}</h2>
        {copy && (
          <button type="button" title="Add a copy of this one after it" onClick={() => add(copy)}>
            Add {literal.kind}
          </button>
        )}
        <IconButton
          icon="undo"
          label="Undo"
          hint="Ctrl+Z"
          isOff={undoDepth(view.state) === 0}
          onPress={() => run(undo)}
        />
        <IconButton
          icon="redo"
          label="Redo"
          hint="Ctrl+Y"
          isOff={redoDepth(view.state) === 0}
          onPress={() => run(redo)}
        />
        <button type="button" class="primary" title="Escape" onClick={close}>
          Done
        </button>
      </div>
      {board && (
        <div class="painter-game">
          <Thumbnail board={board} />
        </div>
      )}
      {literal?.kind === "sprite" && <SpritePainter key={painting} literal={literal} {...shared} />}
      {literal?.kind === "level" && (
        <LevelPainter key={painting} literal={literal} legend={survey.legend()} {...shared} />
      )}
      {!literal && <p class="bench-advice">What was being painted is no longer in the source.</p>}
    </section>
  );
}
