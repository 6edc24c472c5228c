// Wires the terminal's menus and games to the settings and the disk.

import type { Command } from "commander";
import { REGISTRY } from "../../catalog.ts";
import type { ArcadeContext } from "../../hosts/terminal/arcade/context.ts";
import type { Appearance } from "../../hosts/terminal/device/appearance.ts";
import type { Game } from "../../kernel/game.ts";
import { DiskStorage } from "../../store/disk-storage.ts";
import { folders } from "../../store/folders.ts";
import { warn } from "../failure.ts";
import { randomSeed } from "../flags.ts";
import { chooseAppearance } from "../settings/appearance.ts";
import { loadSettings, settingsPath } from "../settings/settings.ts";

export interface Arcade {
  readonly context: ArcadeContext;
  readonly appearance: Appearance;
  /** Says something once the shell's screen is back. */
  sayAtExit(message: string): void;
}

/** `cartridge` is the one that is about to be played, if any. */
export async function openArcade(command: Command, cartridge?: Game): Promise<Arcade> {
  const settings = await loadSettings();
  const keys = settings.keys ?? {};
  const troubles = new Set<string>();
  if (settings.keys) {
    const { checkKeys } = await import("../settings/check-keys.ts");
    const keyless = (await checkKeys(keys, cartridge)).join(", ");
    if (keyless) troubles.add(`${settingsPath()} leaves no key for ${keyless}`);
  }
  const messages: string[] = [];
  process.on("exit", () => {
    for (const message of [...troubles, ...messages]) warn(message);
  });
  const storage = new DiskStorage(folders().data, (trouble) => troubles.add(trouble));
  const stranded: ArcadeContext["stranded"] = ({ game, outcome }) =>
    troubles.add(`your ${outcome ? "result in" : "game of"} ${game.title} could not be saved`);
  return {
    context: { registry: REGISTRY, storage, keys, troubles, newSeed: randomSeed, stranded },
    appearance: chooseAppearance(command, settings),
    sayAtExit: (message) => messages.push(message),
  };
}
