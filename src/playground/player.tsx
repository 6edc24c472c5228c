// The entry of an exported page, which holds its cartridge's source as JSON.

import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { mostAtKeyboard, sharingNote } from "../arcade/keyboard.ts";
import { continued, type OpenedSave, savesIn } from "../arcade/saves.ts";
import { loadCartridge } from "../cartridge/cartridge.ts";
import { UserError } from "../common/user-error.ts";
import { useAttempts } from "../hosts/web/attempts.tsx";
import { connectTo, type Start } from "../hosts/web/matches.ts";
import { pacedVerifier, pacer } from "../hosts/web/pacing/instalments.ts";
import { useIsSlow } from "../hosts/web/pacing/use-is-slow.ts";
import { PlayScreen } from "../hosts/web/play-screen.tsx";
import { SavedGames } from "../hosts/web/saved-games.tsx";
import { newSeed } from "../hosts/web/seed.ts";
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

async function fresh(players: number, signal: AbortSignal): Promise<Start> {
  const seed = newSeed();
  return { match: await pacer(game, signal)(() => matchFor(game, players, {}, seed)) };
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
      if (withoutMark(opened.replay.material ?? "") === withoutMark(source))
        return await resumed(opened, signal);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return fresh(game.seats.min, signal);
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
            <button type="button" onClick={() => begin((signal) => fresh(game.seats.min, signal))}>
              Start a new game
            </button>
          </div>
        </div>
      )
    );
  const players = start.match.setup.seats;
  const choice = PLAYER_COUNTS.length > 1 && (
    <label class="row">
      Players
      <select
        value={players}
        onChange={({ currentTarget }) =>
          begin((signal) => fresh(Number(currentTarget.value), signal))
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
        whilePaused={whilePaused}
      />
    </>
  );
}

render(<Player />, document.querySelector("main") as HTMLElement);
