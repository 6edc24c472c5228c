// The entry of an exported page, which holds its cartridge's source as JSON.

import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { mostAtKeyboard, sharingNote } from "../arcade/keyboard.ts";
import { levelRows, levelToPlay } from "../arcade/levels.ts";
import { continued, type OpenedSave, savesIn } from "../arcade/saves.ts";
import { loadCartridge } from "../cartridge/cartridge.ts";
import { UserError } from "../common/user-error.ts";
import { offeredOptions } from "../hosts/web/arcade/option-field.tsx";
import { FORM, recall, remember } from "../hosts/web/arcade/tab-memory.ts";
import { useAttempts } from "../hosts/web/attempts.tsx";
import type { Start } from "../hosts/web/matches.ts";
import { connectTo } from "../hosts/web/pacing/connect.ts";
import { pacedVerifier, pacer } from "../hosts/web/pacing/instalments.ts";
import { useIsSlow } from "../hosts/web/pacing/use-is-slow.ts";
import { OptionsForm } from "../hosts/web/play/options-form.tsx";
import { PlayScreen } from "../hosts/web/play-screen.tsx";
import { SavedGames } from "../hosts/web/saved-games.tsx";
import { newSeed } from "../hosts/web/seed.ts";
import { LEVEL_OPTION } from "../kernel/game.ts";
import { resolveOptions } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";
import { isReplayOf } from "../kernel/registry.ts";
import { withoutMark } from "../liscript/tooling.ts";
import { matchFor } from "../runner/seating.ts";
import { StorageTrouble, storage } from "./local-storage.tsx";

const source: string = JSON.parse(document.getElementById("cartridge")?.textContent ?? "");
const game = loadCartridge(source);
const PLAYER_COUNTS = Array.from(
  { length: mostAtKeyboard(game) - game.seats.min + 1 },
  (_, more) => game.seats.min + more,
);

/** At the first level that is not done. Throws a UserError for options that will not do. */
async function fresh(players: number, wishes: OptionValues, signal: AbortSignal): Promise<Start> {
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
function isLeftBehind({ save }: OpenedSave, options: OptionValues): boolean {
  return levelRows(storage, game, options).some(({ best }) => best && best.date > save.date);
}

/** A save of an earlier version of the page goes on under its own source. Throws a UserError. */
function resumed(opened: OpenedSave, signal: AbortSignal): Promise<Start> {
  const { replay } = opened;
  const rules = isReplayOf(game, replay) ? game : loadCartridge(replay.material ?? "");
  return continued(storage, opened, rules, game, pacedVerifier(signal));
}

/** The newest save of this very game, which may have gained an edition's mark since. Pages on one host share their storage. */
async function firstStart(signal: AbortSignal): Promise<Start> {
  for (const opened of savesIn(storage, game)) {
    try {
      const { material = "", options } = opened.replay;
      if (withoutMark(material) === withoutMark(source) && !isLeftBehind(opened, options))
        return await resumed(opened, signal);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  const last = recall(game.title, FORM, "browser");
  try {
    if (last) return await fresh(last.players, last.options, signal);
  } catch (error) {
    // They were chosen in an earlier version of the page.
    if (!(error instanceof UserError)) throw error;
  }
  return fresh(game.seats.min, {}, signal);
}

function Player(): JSX.Element | false {
  const [{ round, start }, setRound] = useState<{ round: number; start?: Start }>({ round: 0 });
  const [attempt, failure] = useAttempts();
  const begin = (next: (signal: AbortSignal) => Promise<Start>): Promise<void> =>
    attempt(async (signal) => setRound({ round: round + 1, start: await next(signal) }));
  useLayoutEffect(() => void begin(firstStart), []);
  const isSlowToStart = useIsSlow(!start);
  if (!start)
    return (
      isSlowToStart && (
        <div class="screen">
          <h1>{game.title}</h1>
          {failure}
          <div class="row">
            <button
              type="button"
              onClick={() => begin((signal) => fresh(game.seats.min, {}, signal))}
            >
              Start a new game
            </button>
          </div>
        </div>
      )
    );
  const { seats: players, options } = start.match.setup;
  const choice = PLAYER_COUNTS.length > 1 && (
    <label class="row">
      Players
      <select
        value={players}
        onChange={({ currentTarget }) =>
          begin((signal) => fresh(Number(currentTarget.value), options, signal))
        }
      >
        {PLAYER_COUNTS.map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
      <small class="muted">{sharingNote(game, players)}</small>
    </label>
  );
  const whilePaused = (save: Start["save"] | null): JSX.Element => (
    <>
      {choice}
      <OptionsForm
        game={game}
        options={options}
        apply={(chosen) => begin((signal) => fresh(players, chosen, signal))}
      />
      {failure}
      <SavedGames
        storage={storage}
        game={game}
        except={save?.id}
        resume={(opened) => begin((signal) => resumed(opened, signal))}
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
        waits={choice !== false}
        pauseLabel={offeredOptions(game, options).length > 0 ? "Options" : undefined}
        whilePaused={whilePaused}
      />
    </>
  );
}

render(<Player />, document.querySelector("main") as HTMLElement);
