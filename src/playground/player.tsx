// The entry of an exported page, which holds its cartridge's source as JSON.
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { mostAtKeyboard, sharingNote } from "../arcade/keyboard.ts";
import { type OpenedSave, savedMatch, savesIn } from "../arcade/saves.ts";
import { loadCartridge } from "../cartridge/cartridge.ts";
import { UserError } from "../common/user-error.ts";
import { useAttempts } from "../hosts/web/attempts.tsx";
import { PlayScreen, type PlayScreenProps } from "../hosts/web/play-screen.tsx";
import { SavedGames } from "../hosts/web/saved-games.tsx";
import { newSeed } from "../hosts/web/seed.ts";
import { isReplayOf } from "../kernel/registry.ts";
import { withoutMark } from "../liscript/tooling.ts";
import { matchFor } from "../runner/seating.ts";
import { StorageTrouble, storage } from "./local-storage.tsx";

type Start = Pick<PlayScreenProps, "match" | "save">;

const source: string = JSON.parse(document.getElementById("cartridge")?.textContent ?? "");
const game = loadCartridge(source);
const PLAYER_COUNTS = Array.from(
  { length: mostAtKeyboard(game) - game.seats.min + 1 },
  (_, more) => game.seats.min + more,
);

const fresh = (players: number): Start => ({ match: matchFor(game, players, {}, newSeed()) });

/** A save of an earlier version of the page goes on under its own source. Throws a UserError. */
function continued(opened: OpenedSave): Start {
  const { replay, save } = opened;
  const rules = isReplayOf(game, replay) ? game : loadCartridge(replay.material ?? "");
  return { match: savedMatch(storage, rules, opened), save };
}

/** The newest save of this very game, which may have gained an edition's mark since. Pages on one host share their storage. */
function firstStart(): Start {
  for (const opened of savesIn(storage, game)) {
    try {
      if (withoutMark(opened.replay.material ?? "") === withoutMark(source))
        return continued(opened);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return fresh(game.seats.min);
}

function Player(): JSX.Element {
  const [{ round, ...start }, setRound] = useState(() => ({ round: 0, ...firstStart() }));
  const [attempt, failure] = useAttempts();
  const begin = (next: Start): void => setRound({ round: round + 1, ...next });
  const players = start.match.setup.seats;
  const choice = PLAYER_COUNTS.length > 1 && (
    <label class="row">
      Players
      <select
        value={players}
        onChange={({ currentTarget }) => begin(fresh(Number(currentTarget.value)))}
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
        resume={(opened) => attempt(() => begin(continued(opened)))}
        resumeUnsaved={(match) => begin({ match })}
      />
    </>
  );
  return (
    <>
      <StorageTrouble />
      <PlayScreen
        key={round}
        {...start}
        storage={storage}
        waits={choice !== false}
        whilePaused={whilePaused}
      />
    </>
  );
}

render(<Player />, document.querySelector("main") as HTMLElement);
