import type { Command } from "commander";
import { openPlayback } from "../../arcade/playback.ts";
import { counted, grouped } from "../../common/text.ts";
import { blaming, UserError } from "../../common/user-error.ts";
import { ReplayScene } from "../../hosts/terminal/arcade/replay-scene.ts";
import { printableLines } from "../../hosts/terminal/device/printable.ts";
import { runScenes } from "../../hosts/terminal/run-scenes.ts";
import { inputsOf, type Match } from "../../kernel/match.ts";
import { ReplayMismatch, verifyReplay } from "../../kernel/replay.ts";
import { MAX_REPLAY_MEGABYTES, readReplay } from "../../kernel/replay-file.ts";
import { fileName, readTextFile } from "../../store/text-file.ts";
import { JobFailed } from "../failure.ts";
import { gameModuleFlag, gameOfReplay } from "../modules/replay-game.ts";
import { openArcade } from "../playing/arcade.ts";
import { namesModule } from "../playing/game-names.ts";
import { addAppearanceFlags } from "../settings/appearance.ts";
import { shellWord } from "../shell-word.ts";

function verdict(match: Match): string {
  const { game, state, ticks, outcome } = match;
  const score = grouped(game.figures(state, 0).score);
  const ending = outcome?.reason ?? "The game is unfinished.";
  const error = outcome?.error ? `\n${outcome.error}` : "";
  const length = game.clock ? counted(ticks, "tick") : counted(inputsOf(match).length, "input");
  return printableLines(
    `Verified: ${game.title}, score ${score} after ${length}. ${ending}${error}\n`,
  );
}

async function replay(
  path: string,
  flags: { verify?: true; game?: string },
  command: Command,
): Promise<void> {
  if (namesModule(path))
    throw new UserError(
      `${path} is a module; name the replay first, as in: playfold replay run.json --game ${shellWord(path)}`,
    );
  const name = fileName(path);
  const text = await readTextFile(path, { maxMegabytes: MAX_REPLAY_MEGABYTES });
  const recording = blaming(name, () => readReplay(text));
  const game = await gameOfReplay(recording, name, flags.game);
  try {
    if (flags.verify) {
      process.stdout.write(verdict(blaming(name, () => verifyReplay(game, recording))));
      return;
    }
    const playback = blaming(name, () => openPlayback(game, recording));
    const { context, appearance } = await openArcade(command);
    const scene = new ReplayScene(playback, context.keys);
    if (flags.game === undefined) return await runScenes(scene, appearance);
    await (await import("../modules/on-screen.ts")).runWithModules(scene, appearance, [flags.game]);
  } catch (error) {
    if (!(error instanceof ReplayMismatch)) throw error;
    throw new JobFailed(`${name} does not verify: ${error.message}`);
  }
}

export function define(command: Command): void {
  command
    .argument("<file>", "a replay, or - for standard input")
    .option("--verify", "re-run it without a screen, and check its inputs and its ending")
    .addOption(gameModuleFlag());
  addAppearanceFlags(command)
    .addHelpText("after", "\nExample:\n  playfold replay run.json --verify")
    .action(replay);
}
