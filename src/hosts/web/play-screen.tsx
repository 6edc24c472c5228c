// A game being played, saved and scored.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cheerFor, describeStanding } from "../../arcade/ending.ts";
import { Keeper, type Standing } from "../../arcade/keeper.ts";
import { headlineFigure } from "../../arcade/scores.ts";
import {
  pause,
  restarted,
  resume,
  type Session,
  sessionRate,
  startSession,
  tickSession,
} from "../../arcade/session.ts";
import { bestResult, type Save, type Storage } from "../../arcade/storage.ts";
import { clockTime } from "../../common/text.ts";
import type { Game } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { recordMatch } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import { download } from "./files.tsx";
import { focusGame, GameSurface } from "./game-surface.tsx";
import { keyLabel } from "./keys.ts";
import { newSeed } from "./seed.ts";
import { useTicking } from "./use-ticking.ts";

export const SESSION_CLOCK = { rate: sessionRate, tick: tickSession };

export interface PlayScreenProps {
  readonly match: Match;
  /** Where the match came from, if it is being continued. */
  readonly save?: Save;
  readonly storage: Storage;
  /** The address of the page to go back to. */
  readonly back?: string;
}

export function saveReplay(match: Match): void {
  const name = match.game.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  download(`${name}-replay.json`, writeReplay(recordMatch(match)), "application/json");
}

function HowToPlay({ game: { summary, controls, title } }: { readonly game: Game }): JSX.Element {
  return (
    <>
      {summary !== title && <p>{summary}</p>}
      {controls.pointer && <p class="muted">{controls.pointer}</p>}
      <dl class="keys">
        {controls.buttons.map(({ name, label, keys }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              {keys.slice(0, 2).map((key) => (
                <kbd key={key}>{keyLabel(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Ending(props: {
  readonly match: Match;
  readonly standing: Standing | null;
  again(): void;
}): JSX.Element {
  const { match, standing, again } = props;
  const cheer = cheerFor(match);
  const [figure, praise] = standing ? describeStanding(standing) : [];
  const words = [match.outcome?.reason, figure && `${figure}.`, praise].filter(Boolean).join(" ");
  return (
    <div class="ending" role="alert">
      <strong class={cheer && "cheer"}>{cheer ?? "Game over"}</strong>
      {match.outcome?.error ? <pre class="error">{match.outcome.error}</pre> : <span>{words}</span>}
      <button type="button" class="primary" onClick={again}>
        Play again
      </button>
    </div>
  );
}

function Round({
  match: first,
  save,
  storage,
  back,
  isFirst,
  again,
}: PlayScreenProps & { readonly isFirst: boolean; again(): void }): JSX.Element {
  const { game, setup } = first;
  const stage = useRef<HTMLDivElement>(null);
  const keeper = useMemo(() => new Keeper(storage, first, save), []);
  const best = useMemo(() => bestResult(storage, game, setup.options), []);
  // A game with a clock waits until its player has read how to play.
  const begin = (): Session => ({
    ...startSession(first),
    paused: isFirst && (save !== undefined || game.clock !== undefined) && !first.outcome,
  });
  const [session, change] = useTicking(begin, SESSION_CLOCK);
  const { match, paused } = session;
  if (paused || match.outcome) keeper.keep(match);

  const isDiscarded = useRef(false);
  // Before the first paint, or a quick first key would be lost.
  useLayoutEffect(() => {
    const keep = (): void =>
      change((now) => {
        keeper.keep(pause(now).match);
        return pause(now);
      });
    /** A click on the background leaves the focus nowhere, and no key could resume the game. */
    const takeKeysBack = (): void => {
      const isSelecting = getSelection()?.type === "Range";
      if (document.activeElement === document.body && !isSelecting) stage.current?.focus();
    };
    focusGame(stage.current, game.controls);
    const ending = new AbortController();
    addEventListener("click", takeKeysBack, { signal: ending.signal });
    // The next page lists the saves before this one is taken down, but after `popstate`.
    for (const event of ["pagehide", "popstate"])
      addEventListener(event, keep, { signal: ending.signal });
    return () => {
      ending.abort();
      if (!isDiscarded.current) keep();
    };
  }, []);

  const restart = (): void => {
    isDiscarded.current = true;
    keeper.dropSave();
    again();
  };
  const togglePause = (): void => {
    if (paused) focusGame(stage.current, game.controls);
    else stage.current?.focus();
    change(paused ? resume : pause);
  };
  const saveAndPlayOn = (): void => {
    saveReplay(match);
    focusGame(stage.current, game.controls);
  };
  const isUntouched = match.ticks === 0 && match.history === null;

  return (
    <div class="screen">
      <div class="toolbar">
        {back && (
          <a class="button" href={back} aria-label="Back">
            ←
          </a>
        )}
        <h1>{game.title}</h1>
        <span class="muted figures">
          {[!game.clock && clockTime(match.seconds), best && `Best ${headlineFigure(best)}`]
            .filter(Boolean)
            .join(" · ")}
        </span>
        <button type="button" disabled={match.outcome !== null} onClick={togglePause}>
          {paused ? "Play" : "Pause"}
        </button>
        <button type="button" disabled={isUntouched} onClick={saveAndPlayOn}>
          Save replay
        </button>
      </div>
      {match.outcome && <Ending match={match} standing={keeper.standing} again={restart} />}
      <GameSurface session={session} change={change} stage={stage} restart={restart}>
        {paused && (
          <div class="overlay">
            <div class="card stack">
              <h2>{isUntouched ? "Ready?" : "Paused"}</h2>
              <HowToPlay game={game} />
              <div class="row">
                <button type="button" class="primary" onClick={togglePause}>
                  {isUntouched ? "Start" : "Resume"}
                </button>
                {!isUntouched && (
                  <button type="button" onClick={restart}>
                    Restart
                  </button>
                )}
                <span class="muted for-keys">
                  <kbd>P</kbd> pauses and resumes
                </span>
              </div>
            </div>
          </div>
        )}
      </GameSurface>
    </div>
  );
}

export function PlayScreen(props: PlayScreenProps): JSX.Element {
  const [round, setRound] = useState({ number: 0, match: props.match, save: props.save });
  const again = (): void => {
    const match = restarted(round.match, newSeed());
    setRound({ number: round.number + 1, match, save: undefined });
  };
  return (
    <Round key={round.number} {...props} {...round} isFirst={round.number === 0} again={again} />
  );
}
