// What `export --to numworks` and `check --for numworks` do.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Cartridge } from "../../cartridge/cartridge.ts";
import type { CartridgeState } from "../../cartridge/state.ts";
import type { CheckPlan } from "../../checking/check.ts";
import { exportGame } from "../../hosts/numworks/export-game.ts";
import { Probe } from "../../hosts/numworks/probe.ts";
import { describeUsage, tryOnPlayer } from "../../hosts/numworks/trial.ts";
import { startMatch } from "../../kernel/match.ts";
import { checkWritable, makeOutputFolder, writeOutputFile } from "../../store/output-file.ts";
import { fileName } from "../../store/text-file.ts";
import { ProgramFailed } from "../failure.ts";
import { packagePath } from "../package-files.ts";
import { failingOnFault, stemOf } from "../playing/cartridge-file.ts";

const BUILT = packagePath("device/numworks/built/");
const PLAYER = "playfold.nwa";

function gameData({ source }: Cartridge, path: string): Uint8Array {
  return failingOnFault(() => exportGame({ name: fileName(path), text: source }));
}

function probeFor(data: Uint8Array): Probe {
  return new Probe(readFileSync(new URL("probe.wasm", BUILT)), data);
}

/** Installing takes a while, so a game that would open with an error is not worth writing. */
function checkFirstFrame(cartridge: Cartridge, data: Uint8Array): void {
  const start = startMatch(cartridge, { seed: 1 });
  const trouble = start.outcome?.error ?? tryOnPlayer(probeFor(data), start, []);
  if (trouble !== undefined) throw new ProgramFailed(trouble);
}

/** Writes the player and the game into the folder `output`, and says what to do with them. */
export function exportTo(cartridge: Cartridge, path: string, output: string): string {
  const data = gameData(cartridge, path);
  checkFirstFrame(cartridge, data);
  const playerPath = join(output, PLAYER);
  const dataPath = join(output, `${stemOf(path)}.bin`);
  makeOutputFolder(output);
  for (const file of [playerPath, dataPath]) checkWritable(file, [path]);
  writeOutputFile(playerPath, readFileSync(new URL(PLAYER, BUILT)));
  writeOutputFile(dataPath, data);
  return `At https://my.numworks.com/apps, install ${playerPath} with ${dataPath} as its external data.`;
}

export interface Trial {
  readonly afterGame: NonNullable<CheckPlan<CartridgeState>["afterGame"]>;
  /** Throws a ProgramFailed if the calculator could not play one of the games. */
  verdict(): string;
}

/** Throws a ProgramFailed if the game is outside the subset. */
export function startTrial(cartridge: Cartridge, path: string): Trial {
  const probe = probeFor(gameData(cartridge, path));
  let trouble: string | undefined;
  return {
    afterGame(start, steps) {
      trouble ??= tryOnPlayer(probe, start, steps);
    },
    verdict() {
      const usage = describeUsage(probe.usage());
      if (trouble) throw new ProgramFailed(`${trouble}\n${usage}`);
      return usage;
    },
  };
}
