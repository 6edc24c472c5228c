import type { Command } from "commander";
import { hasScreen } from "../../hosts/terminal/device/terminal.ts";
import { addAppearanceFlags } from "../settings/appearance.ts";
import { settingsPath } from "../settings/settings.ts";

async function openMenu(program: Command): Promise<void> {
  if (!hasScreen() || !process.stdin.isTTY) {
    program.outputHelp();
    return;
  }
  const [{ openArcade }, { frontPage }, { runScenes }] = await Promise.all([
    import("../playing/arcade.ts"),
    import("../../hosts/terminal/arcade/front-page.ts"),
    import("../../hosts/terminal/run-scenes.ts"),
  ]);
  const { context, appearance } = await openArcade(program);
  await runScenes(frontPage(context), appearance);
}

export function define(program: Command): void {
  addAppearanceFlags(program)
    .addHelpText("after", `\nExample:\n  playfold play snake\n\nSettings: ${settingsPath()}`)
    .action(() => openMenu(program));
}
