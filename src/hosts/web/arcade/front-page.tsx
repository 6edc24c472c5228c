// The arcade's first page: the games, saved games, and a way in for files.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GridPanel } from "../../../kernel/frame.ts";
import type { ListedGame } from "../../../kernel/registry.ts";
import type { ArcadeContext, PageProps } from "./context.ts";
import { OpenFileButton, Saves } from "./page-parts.tsx";

type Painter = typeof import("../board/thumbnail.tsx").Thumbnail;

/** The pictures, and the code that paints them, come after the page. Without them it still works. */
function useCovers({ loadCovers }: ArcadeContext): (id: string) => JSX.Element {
  const [loaded, setLoaded] = useState<[Record<string, GridPanel>, { Thumbnail: Painter }]>();
  useEffect(() => {
    Promise.all([loadCovers(), import("../board/thumbnail.tsx")]).then(setLoaded, () => {});
  }, []);
  if (!loaded) return () => <div class="thumbnail" />;
  const [covers, { Thumbnail }] = loaded;
  return (id) => <Thumbnail board={covers[id]} />;
}

function GameCard({
  game,
  cover,
}: {
  readonly game: ListedGame;
  readonly cover?: JSX.Element;
}): JSX.Element {
  return (
    <a class="card game-card" href={`#/arcade/${game.id}`}>
      {cover && <div class="cover">{cover}</div>}
      <strong>{game.title}</strong>
      <span class="muted">{game.summary}</span>
    </a>
  );
}

export function FrontPage(props: PageProps): JSX.Element {
  const { registry, examples } = props.context;
  const coverOf = useCovers(props.context);
  const cards = (areExamples: boolean): JSX.Element[] =>
    registry.games
      .filter(({ isExample = false }) => isExample === areExamples)
      .map((game) => <GameCard key={game.id} game={game} cover={coverOf(game.id)} />);
  return (
    <div class="page">
      <div class="hero">
        <h1>A game is a fold over its inputs.</h1>
        <p class="muted">
          Pick a game. Every run is a replay that you can watch again, and all of it stays in this
          browser.
        </p>
      </div>
      <div class="cards">{cards(false)}</div>
      <Saves {...props} />
      <section class="stack">
        <h2>Games in one Liscript file</h2>
        <div class="cards in-threes">{cards(true)}</div>
        <h3>Small ones to learn from</h3>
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
