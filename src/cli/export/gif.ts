// What `export --to gif` does.
import { existsSync } from "node:fs";
import { blaming, UserError } from "../../common/user-error.ts";
import { describeGif, makeGif } from "../../gif/gif.ts";
import { typefaceOf } from "../../gif/glyphs.ts";
import type { GifWishes } from "../../gif/wishes.ts";
import { openFace } from "../../hosts/print/fonts.ts";
import { ReplayMismatch } from "../../kernel/replay.ts";
import { MAX_REPLAY_MEGABYTES, readReplay } from "../../kernel/replay-file.ts";
import { checkWritable, writeOutputFile } from "../../store/output-file.ts";
import { fileName, readTextFile } from "../../store/text-file.ts";
import { JobFailed } from "../failure.ts";
import { gameOfReplay } from "../modules/replay-game.ts";
import { findGame, namesGameFile, namesModule } from "../playing/game-names.ts";
import { shellWord } from "../shell-word.ts";
import { readFontFiles } from "../words/font-files.ts";

export interface GifFlags extends GifWishes {
  readonly output: string;
  readonly font?: string;
  readonly game?: string;
}

/** Gives a line for the user. */
export async function exportGif(path: string, flags: GifFlags): Promise<string> {
  const name = fileName(path);
  if (
    /\.liscript$/i.test(path) ||
    namesModule(path) ||
    (!existsSync(path) && (findGame(path) || namesGameFile(path)))
  )
    throw new UserError(
      `a GIF is made from a replay; record one with: playfold play ${shellWord(path)} --record run.json`,
    );
  const text = await readTextFile(path, { maxMegabytes: MAX_REPLAY_MEGABYTES });
  const replay = blaming(name, () => readReplay(text));
  const game = await gameOfReplay(replay, name, flags.game);
  checkWritable(flags.output, [path]);
  const { own, bold, regular } = await readFontFiles(flags.font);
  const typefaces = [bold, regular, ...(own ? [own] : [])].map((file) =>
    typefaceOf(openFace(file).font),
  );
  try {
    const gif = makeGif(game, replay, typefaces, flags);
    writeOutputFile(flags.output, gif.bytes);
    const advice = gif.missing.length > 0 ? "\nName a font that has them with --font." : "";
    return `Wrote ${flags.output}: ${describeGif(gif)}${advice}`;
  } catch (error) {
    if (!(error instanceof ReplayMismatch)) throw error;
    throw new JobFailed(`${name} does not verify: ${error.message}`);
  }
}
