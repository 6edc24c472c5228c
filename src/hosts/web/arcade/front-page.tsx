// The arcade's first page: the games, saved games, and a way in for files.

import type { JSX } from "preact";
import type { Cell } from "../../../kernel/frame.ts";
import type { ListedGame } from "../../../kernel/registry.ts";
import { GridCanvas } from "../board/grid-canvas.tsx";
import type { PageProps } from "./context.ts";
import { OpenFileButton, Saves } from "./page-parts.tsx";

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

export function FrontPage(props: PageProps): JSX.Element {
  const { registry, examples, covers } = props.context;
  return (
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
      <Saves {...props} />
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
          <OpenFileButton {...props} />
        </div>
      </section>
    </div>
  );
}
