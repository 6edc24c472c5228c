// The list of saved games, with the matches that storage had no room for.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type OpenedSave, saveProgress, savesIn, saveTitle } from "../../arcade/saves.ts";
import type { Storage } from "../../arcade/storage.ts";
import { capitalized } from "../../common/text.ts";
import type { Game } from "../../kernel/game.ts";
import { type Replay, recordMatch } from "../../kernel/replay.ts";
import { type Start, unsaved, unsavedChanges } from "./matches.ts";
import { useChanges } from "./observable.ts";

export function shortDate(isoDate: string): string {
  return new Date(isoDate).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

interface RowProps {
  readonly replay: Replay;
  readonly when: string;
  kindOf?(replay: Replay): Promise<string>;
  resume(): void;
  discard(): void;
}

function Row({ replay, when, kindOf, resume, discard }: RowProps): JSX.Element {
  const [kind, setKind] = useState("");
  useEffect(() => void kindOf?.(replay).then(setKind), []);
  return (
    <div class="save">
      <button type="button" class="primary" onClick={resume}>
        Continue {saveTitle(replay)}
      </button>
      <p>
        {kind && <span>{capitalized(kind)}</span>}
        <span class="muted">{`${saveProgress(replay)}, ${when}`}</span>
      </p>
      <button type="button" onClick={() => confirm("Discard this game for good?") && discard()}>
        Discard
      </button>
    </div>
  );
}

export interface SavedGamesProps extends Pick<RowProps, "kindOf"> {
  readonly storage: Storage;
  /** Without one, it lists those of all games. */
  readonly game?: Game;
  /** The id of a save to leave out, since it is being played. */
  readonly except?: string;
  /** The list is read again once that has settled, since a damaged save leaves it. */
  resume(opened: OpenedSave): unknown;
  resumeUnsaved(start: Start): void;
}

export function SavedGames(props: SavedGamesProps): JSX.Element | null {
  const { storage, game, except, kindOf } = props;
  const [readings, setReadings] = useState(0);
  const readAgain = (): void => setReadings(readings + 1);
  const saves = useMemo(() => [...savesIn(storage, game)], [readings]);
  useChanges(unsavedChanges);

  const stored = saves
    .filter(({ save }) => save.id !== except)
    .map((opened) => (
      <Row
        key={opened.save.id}
        replay={opened.replay}
        when={`saved ${shortDate(opened.save.date)}`}
        kindOf={kindOf}
        resume={() => Promise.resolve(props.resume(opened)).then(readAgain)}
        discard={() => {
          storage.removeSave(opened.save);
          readAgain();
        }}
      />
    ));
  const held = [...unsaved]
    .filter(({ match }) => !game || match.game.title === game.title)
    .map((start) => (
      <Row
        key={start}
        replay={recordMatch(start.match)}
        when="not saved: make room, and continue it before you close this tab"
        kindOf={kindOf}
        resume={() => {
          unsaved.delete(start);
          props.resumeUnsaved(start);
        }}
        discard={() => {
          unsaved.delete(start);
          readAgain();
        }}
      />
    ));
  if (stored.length + held.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Saved games</h2>
      {held}
      {stored}
    </section>
  );
}
