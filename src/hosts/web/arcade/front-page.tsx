// The arcade's first page: the games, saved games, and a way in for files.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { openPlayback } from "../../../arcade/playback.ts";
import type { Save } from "../../../arcade/storage.ts";
import { grouped } from "../../../common/text.ts";
import { blaming } from "../../../common/user-error.ts";
import type { Cell } from "../../../kernel/frame.ts";
import { type ListedGame, loadRulesOf } from "../../../kernel/registry.ts";
import { type Replay, verifyReplay } from "../../../kernel/replay.ts";
import { MAX_REPLAY_MEGABYTES, readReplay } from "../../../kernel/replay-file.ts";
import { useAttempts } from "../attempts.tsx";
import { FileButton, readFile, takingDrops } from "../files.tsx";
import { GridCanvas } from "../grid-canvas.tsx";
import type { PageProps } from "./context.ts";
import { shortDate } from "./game-page.tsx";

const SAVES_SHOWN = 5;
const COVER_CELL = 24;

/** Any other character stands for itself, and a small letter for its capital on a block. */
const COVER_CELLS: Readonly<Record<string, Cell>> = {
  " ": { shape: "none", color: "plain" },
  ".": { shape: "floor", color: "gray" },
  "#": { shape: "wall", color: "gray" },
  "*": { shape: "disc", color: "red" },
  "@": { shape: "face-right", color: "yellow" },
  "~": { shape: "block", color: "cyan", text: "~" },
  "=": { shape: "block", color: "lime" },
  "+": { shape: "block", color: "purple" },
  "-": { shape: "block", color: "cyan" },
  "%": { shape: "block", color: "orange" },
  ":": { shape: "outline", color: "purple" },
};

function Cover({ rows }: { readonly rows: readonly string[] }): JSX.Element {
  const cellFor = (mark: string): Cell =>
    COVER_CELLS[mark] ??
    (/[a-z]/.test(mark)
      ? { shape: "block", color: "pink", text: mark.toUpperCase() }
      : { shape: "none", color: "plain", text: mark });
  const cells = Array.from(rows.join(""), cellFor);
  return (
    <GridCanvas
      board={{ width: cells.length / rows.length, height: rows.length, cells }}
      cell={COVER_CELL}
    />
  );
}

function GameCard({
  game,
  cover,
}: {
  readonly game: ListedGame;
  readonly cover?: readonly string[];
}): JSX.Element {
  return (
    <a class="card game-card" href={`#/arcade/${game.id}`}>
      {cover && (
        <div class="cover">
          <Cover rows={cover} />
        </div>
      )}
      <strong>{game.title}</strong>
      <span class="muted">{game.summary}</span>
    </a>
  );
}

export function FrontPage({ context, open }: PageProps): JSX.Element {
  const { storage, registry, examples, covers } = context;
  const [attempt, failure] = useAttempts();
  const [discards, setDiscards] = useState(0);
  const saves = useMemo(
    () =>
      storage
        .saves()
        .slice(0, SAVES_SHOWN)
        .flatMap((save) => {
          const replay = storage.openSave(save);
          return replay ? [{ save, replay }] : [];
        }),
    [discards],
  );

  const resume = async (save: Save, replay: Replay): Promise<void> =>
    open({ match: verifyReplay(await loadRulesOf(registry, replay), replay), save });
  const discard = (save: Save): void => {
    if (!confirm("Discard this saved game?")) return;
    storage.removeSave(save);
    setDiscards(discards + 1);
  };
  const openFile = (file: File): Promise<void> =>
    attempt(async () => {
      const text = await readFile(file, MAX_REPLAY_MEGABYTES);
      if (!text.trimStart().startsWith("{"))
        return open({ game: await context.loadCartridge(text, file.name) });
      const replay = blaming(file.name, () => readReplay(text));
      return open({ playback: openPlayback(await loadRulesOf(registry, replay), replay) });
    });

  return (
    <div class="grows" {...takingDrops(openFile)}>
      <div class="page">
        <div class="hero">
          <h1>A game is a fold over its inputs.</h1>
          <p class="muted">
            Pick a game. Every run is a replay that you can watch again, and all of it stays in this
            browser.
          </p>
        </div>
        <div class="cards">
          {registry.games.map((game) => (
            <GameCard key={game.id} game={game} cover={covers[game.id]} />
          ))}
        </div>
        {saves.length > 0 && (
          <section class="card stack">
            <h2>Saved games</h2>
            {saves.map(({ save, replay }) => (
              <div key={save.id} class="row">
                <button
                  type="button"
                  class="primary"
                  onClick={() => attempt(() => resume(save, replay))}
                >
                  Continue {replay.title ?? replay.game}
                </button>
                <span class="muted grows">{`Score ${grouped(replay.ending.figures.score)}, saved ${shortDate(save.date)}`}</span>
                <button type="button" onClick={() => discard(save)}>
                  Discard
                </button>
              </div>
            ))}
          </section>
        )}
        <section class="stack">
          <h2>Games in one Liscript file</h2>
          <div class="cards">
            {examples.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </div>
          <div class="row">
            <a class="button primary" href="#/workbench">
              Write your own
            </a>
            <FileButton onFile={openFile}>Open a game or a replay…</FileButton>
            <span class="muted for-keys">or drop its file here</span>
          </div>
          {failure}
        </section>
      </div>
    </div>
  );
}
