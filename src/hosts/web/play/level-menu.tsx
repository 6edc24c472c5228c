// A game's levels to choose from, each with its picture and the player's best.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeBest, describeProgress, type LevelRow } from "../../../arcade/levels.ts";
import type { Frame, GridPanel } from "../../../kernel/frame.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Icon } from "../icon.tsx";
import { keyOf } from "../keys.ts";

/** Gives a level's first frame. It may take a while, or fail. */
export type Preview = (level: number, signal: AbortSignal) => Promise<Frame>;

export interface LevelListProps {
  readonly rows: readonly LevelRow[];
  /** The level that is being played, or is next. */
  readonly current: number;
  readonly preview?: Preview;
  play(level: number): void;
}

/** One after another, so that the list shows at once and fills in. */
function useBoards(
  count: number,
  preview: Preview | undefined,
): readonly (GridPanel | undefined)[] {
  const [boards, setBoards] = useState<readonly (GridPanel | undefined)[]>([]);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const fillIn = async (): Promise<void> => {
      const found: (GridPanel | undefined)[] = [];
      for (let level = 1; preview && level <= count && !signal.aborted; level++) {
        // A level that cannot begin says why when it is played.
        const frame = await preview(level, signal).catch(() => undefined);
        found.push(frame?.panels.find((panel) => panel.kind === "grid"));
        if (!signal.aborted) setBoards([...found]);
      }
    };
    fillIn();
    return () => leaving.abort();
  }, [count, preview]);
  return boards;
}

function moveFocus(event: KeyboardEvent): void {
  const tiles = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const perRow = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]?.offsetTop).length;
  const steps: Record<string, number> = { left: -1, right: 1, up: -perRow, down: perRow };
  const step = steps[keyOf(event) ?? ""];
  if (!step) return;
  event.preventDefault();
  tiles[tiles.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

export function LevelList({ rows, current, preview, play }: LevelListProps): JSX.Element {
  const boards = useBoards(rows.length, preview);
  return (
    <ol class="levels" onKeyDown={moveFocus}>
      {rows.map(({ number, name, best }) => (
        <li key={number}>
          <button type="button" aria-current={number === current} onClick={() => play(number)}>
            {preview && <Thumbnail board={boards[number - 1]} />}
            <span>{`${number}. ${name}`}</span>
            {best ? (
              <small class="cheer">
                <Icon name="done" /> <span class="unseen">Done in</span> {describeBest(best)}
              </small>
            ) : (
              <small class="muted">Not done yet</small>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function LevelDialog(props: LevelListProps & { closed(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }, []);
  // The game can take the focus again only once the dialog has closed.
  const close = (): void => {
    dialog.current?.close();
    props.closed();
  };
  const keepKeys = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (keyOf(event) !== "escape") return;
    event.preventDefault();
    close();
  };
  const play = (level: number): void => {
    close();
    props.play(level);
  };
  return (
    <dialog
      ref={dialog}
      class="level-menu"
      aria-label="Levels"
      onKeyDown={keepKeys}
      onCancel={close}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="card stack">
        <div class="toolbar">
          <h2>Levels</h2>
          <span class="muted figures">{describeProgress(props.rows)}</span>
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        <LevelList {...props} play={play} />
      </div>
    </dialog>
  );
}
