// A page that plays one game, with no menu before it. It knows nothing of Liscript.

import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sharingNote } from "../arcade/keyboard.ts";
import { levelRows, levelToPlay } from "../arcade/levels.ts";
import { type Lineup, lineupOf, peopleIn, seatLimits, usualLineup } from "../arcade/lineup.ts";
import { continued, type OpenedSave, savesIn } from "../arcade/saves.ts";
import { UserError } from "../common/user-error.ts";
import { offeredOptions } from "../hosts/web/arcade/option-field.tsx";
import { FORM, recall, remember } from "../hosts/web/arcade/tab-memory.ts";
import { useAttempts } from "../hosts/web/attempts.tsx";
import type { Start } from "../hosts/web/matches.ts";
import { connectTo } from "../hosts/web/pacing/connect.ts";
import { pacedVerifier, pacer } from "../hosts/web/pacing/instalments.ts";
import { useIsSlow } from "../hosts/web/pacing/use-is-slow.ts";
import { LineupFields } from "../hosts/web/play/lineup-fields.tsx";
import { OptionsForm } from "../hosts/web/play/options-form.tsx";
import { PlayScreen } from "../hosts/web/play-screen.tsx";
import { SavedGames } from "../hosts/web/saved-games.tsx";
import { newSeed } from "../hosts/web/seed.ts";
import { type Game, LEVEL_OPTION } from "../kernel/game.ts";
import { type Match, resolveOptions } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";
import type { Replay } from "../kernel/replay.ts";
import { matchFor, seatingOf } from "../runner/seating.ts";
import { StorageTrouble, storage } from "./local-storage.tsx";

export interface PageGame {
  readonly game: Game;
  /** The match that the page's author has asked for, in place of the visitor's last. */
  readonly first?: Match;
  /** The rules under which a save goes on. Throws a UserError if there are none. */
  rulesOf(replay: Replay): Game;
  /** Whether a save is of this very game, and so is opened unasked. Pages on one host share their storage. */
  isCurrent(replay: Replay): boolean;
}

/** At the first level that is not done. Throws a UserError for options that will not do. */
async function fresh(
  game: Game,
  signal: AbortSignal,
  players: Lineup = usualLineup(seatLimits(game)),
  wishes: OptionValues = {},
): Promise<Start> {
  const chosen = resolveOptions(game, wishes);
  const level = game.levels && { [LEVEL_OPTION]: levelToPlay(levelRows(storage, game, chosen)) };
  const seed = newSeed();
  const match = await pacer(
    game,
    signal,
  )(() => matchFor(game, players, { ...chosen, ...level }, seed));
  const options = Object.fromEntries(
    offeredOptions(game, chosen).map(([name]) => [name, chosen[name]]),
  );
  remember(game.title, { players, options }, "browser");
  return { match };
}

/** An unfinished level is not where a player left off if they have won another since. */
function isLeftBehind(game: Game, { save, replay }: OpenedSave): boolean {
  return levelRows(storage, game, replay.options).some(({ best }) => best && best.date > save.date);
}

/** Throws a UserError. */
function resumed(page: PageGame, opened: OpenedSave, signal: AbortSignal): Promise<Start> {
  return continued(storage, opened, page.rulesOf(opened.replay), page.game, pacedVerifier(signal));
}

/** The newest save of this very game, or else a new match like the last. */
async function firstStart(page: PageGame, signal: AbortSignal): Promise<Start> {
  const { game, first } = page;
  if (first) return { match: first };
  for (const opened of savesIn(storage, game)) {
    try {
      if (page.isCurrent(opened.replay) && !isLeftBehind(game, opened))
        return await resumed(page, opened, signal);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  const last = recall(game.title, FORM, "browser");
  try {
    if (last)
      return await fresh(game, signal, lineupOf(seatLimits(game), last.players), last.options);
  } catch (error) {
    // They were chosen in an earlier version of the page.
    if (!(error instanceof UserError)) throw error;
  }
  return fresh(game, signal);
}

function Player(page: PageGame): JSX.Element | false {
  const { game } = page;
  const [{ round, start }, setRound] = useState<{ round: number; start?: Start }>({ round: 0 });
  const [attempt, failure] = useAttempts();
  const begin = (next: (signal: AbortSignal) => Promise<Start>): Promise<void> =>
    attempt(async (signal) => setRound({ round: round + 1, start: await next(signal) }));
  useLayoutEffect(() => void begin((signal) => firstStart(page, signal)), []);
  const isSlowToStart = useIsSlow(!start);
  if (!start)
    return (
      isSlowToStart && (
        <div class="screen">
          <h1>{game.title}</h1>
          {failure}
          <div class="row">
            <button type="button" onClick={() => begin((signal) => fresh(game, signal))}>
              Start a new game
            </button>
          </div>
        </div>
      )
    );
  const { options } = start.match.setup;
  const limits = seatLimits(game);
  const lineup = lineupOf(limits, seatingOf(start.match));
  const choosesSeats = limits.min < limits.max || limits.hasComputer;
  const whilePaused = (save: Start["save"] | null): JSX.Element => (
    <>
      <LineupFields
        limits={limits}
        lineup={lineup}
        note={sharingNote(game, peopleIn(lineup))}
        isAtOnce={!game.turn}
        onChange={(chosen) => begin((signal) => fresh(game, signal, chosen, options))}
      />
      <OptionsForm
        game={game}
        options={options}
        apply={(chosen) => begin((signal) => fresh(game, signal, lineup, chosen))}
      />
      {failure}
      <SavedGames
        storage={storage}
        game={game}
        except={save?.id}
        resume={(opened) => begin((signal) => resumed(page, opened, signal))}
        resumeUnsaved={(unsaved) => begin(async () => unsaved)}
      />
    </>
  );
  return (
    <>
      <StorageTrouble />
      <PlayScreen
        key={round}
        connect={() => connectTo(start, storage)}
        waits={choosesSeats}
        pauseLabel={
          choosesSeats || offeredOptions(game, options).length > 0 ? "Options" : undefined
        }
        whilePaused={whilePaused}
      />
    </>
  );
}

export function showPlayer(page: PageGame): void {
  render(<Player {...page} />, document.querySelector("main") as HTMLElement);
}
