// The entry of an exported page, which holds its cartridge's source as JSON.

import { render } from "preact";
import { loadCartridge } from "../cartridge/cartridge.ts";
import { matchIfOnlyMarked } from "../cartridge/marked-since.ts";
import { PlayScreen } from "../hosts/web/play-screen.tsx";
import { newSeed } from "../hosts/web/seed.ts";
import { startMatch } from "../kernel/match.ts";
import { isReplayOf } from "../kernel/registry.ts";
import { verifyReplay } from "../kernel/replay.ts";
import { StorageTrouble, storage } from "./local-storage.tsx";

const source: string = JSON.parse(document.getElementById("cartridge")?.textContent ?? "");
const game = loadCartridge(source);

/** The newest save of this very game. Pages on one host share their storage. */
function savedGame(): Pick<Parameters<typeof PlayScreen>[0], "match" | "save"> | undefined {
  for (const save of storage.saves()) {
    const replay = save.game === game.id ? storage.openSave(save) : null;
    if (!replay) continue;
    try {
      const match = isReplayOf(game, replay)
        ? verifyReplay(game, replay)
        : matchIfOnlyMarked(game, replay);
      if (match) return { match, save };
    } catch (error) {
      storage.setSaveAside(save, (error as Error).message);
    }
  }
  return undefined;
}

const start = savedGame() ?? { match: startMatch(game, { seed: newSeed() }) };
render(
  <>
    <StorageTrouble />
    <PlayScreen {...start} storage={storage} />
  </>,
  document.querySelector("main") as HTMLElement,
);
