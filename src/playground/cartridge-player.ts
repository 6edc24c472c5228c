// The entry of an exported page, which holds its cartridge's source as JSON.
import { loadCartridge } from "../cartridge/cartridge.ts";
import { isReplayOf } from "../kernel/registry.ts";
import { withoutMark } from "../liscript/tooling.ts";
import { showPlayer } from "./player.tsx";

const source: string = JSON.parse(document.getElementById("cartridge")?.textContent ?? "");
const game = loadCartridge(source);

showPlayer({
  game,
  // A save of an earlier version of the page goes on under its own source.
  rulesOf: (replay) => (isReplayOf(game, replay) ? game : loadCartridge(replay.material ?? "")),
  // The game may have gained an edition's mark since.
  isCurrent: ({ material = "" }) => withoutMark(material) === withoutMark(source),
});
