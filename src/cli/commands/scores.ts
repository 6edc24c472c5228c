import type { Command } from "commander";
import { describeBest, describeProgress, type LevelRow, levelRows } from "../../arcade/levels.ts";
import {
  headlineFigure,
  isTableOf,
  otherFigures,
  type ScoreTable,
  scoreTables,
} from "../../arcade/scores.ts";
import { REGISTRY } from "../../catalog.ts";
import { localTime } from "../../hosts/terminal/drawing/local-time.ts";
import { paintLines } from "../../hosts/terminal/drawing/paint.ts";
import { above, type Picture, table, text } from "../../hosts/terminal/drawing/picture.ts";
import { createTheme, type Theme } from "../../hosts/terminal/drawing/theme.ts";
import type { Game } from "../../kernel/game.ts";
import { DiskStorage } from "../../store/disk-storage.ts";
import { folders } from "../../store/folders.ts";
import { warn } from "../failure.ts";
import { cartridgePath, GAME_OR_FILE, gameNamed, namesGameFile } from "../playing/game-names.ts";
import { addAppearanceFlags, chooseAppearance } from "../settings/appearance.ts";
import { loadSettings } from "../settings/settings.ts";

interface ScoredGame {
  readonly id: string;
  readonly title: string;
  /** For one cartridge. The tables of all its versions are shown. */
  readonly cartridge?: Game;
}

async function scoredGame(name: string): Promise<ScoredGame> {
  if (!namesGameFile(name)) return gameNamed(name, GAME_OR_FILE);
  const { readCartridge } = await import("../playing/cartridge-file.ts");
  const cartridge = await readCartridge(cartridgePath(name));
  const { id, title } = cartridge;
  return { id, title: REGISTRY.families.find((each) => each.id === id)?.title ?? title, cartridge };
}

function drawLevels({ title }: ScoredGame, levels: readonly LevelRow[], theme: Theme): Picture {
  const rows = levels.map(({ number, name, best }) => [
    text(`  ${number}`, theme.ink("gray")),
    text(name),
    text(best ? describeBest(best) : "", theme.bold()),
    text(best ? localTime(best.date) : "", theme.ink("gray")),
  ]);
  const heading = text(`${title}: ${describeProgress(levels)}`, theme.bold("cyan"));
  return above([heading, table(rows, ["end", "start", "end", "start"])]);
}

function drawTable(game: ScoredGame, { name, results }: ScoreTable, theme: Theme): Picture {
  const rows = results.map((result, index) => [
    text(`  ${index + 1}`, theme.ink("gray")),
    text(result.fewest ? describeBest(result) : headlineFigure(result), theme.bold()),
    text(otherFigures(result)),
    text(localTime(result.date), theme.ink("gray")),
  ]);
  const title = text(`${game.title}: ${name}`, theme.bold("cyan"));
  return above([title, table(rows, ["end", "end", "start", "start"])]);
}

async function scores(
  name: string | undefined,
  flags: { json?: true },
  command: Command,
): Promise<void> {
  const games: ScoredGame[] =
    name === undefined ? [...REGISTRY.games, ...REGISTRY.families] : [await scoredGame(name)];
  const storage = new DiskStorage(folders().data, warn);
  const tables = games.flatMap((game) =>
    scoreTables(storage.results(game.id))
      .filter((scoreTable) => !game.cartridge || isTableOf(game.cartridge, scoreTable.name))
      .map((scoreTable) => ({ game, scoreTable })),
  );
  if (flags.json) {
    const results = tables.flatMap(({ scoreTable }) => scoreTable.results);
    const rows = results.map((result) => ({ ...result, replay: storage.replayPath(result) }));
    process.stdout.write(`${JSON.stringify(rows, null, 2)}\n`);
    return;
  }
  const theme = createTheme(chooseAppearance(command, await loadSettings()));
  const cartridge = games[0]?.cartridge;
  const levels = cartridge ? levelRows(storage, cartridge) : [];
  const isInLevelList = ({ results }: ScoreTable): boolean =>
    results.length === 1 && levels.some(({ best }) => best?.id === results[0]?.id);
  const drawn = [
    ...(cartridge?.levels ? [drawLevels(cartridge, levels, theme)] : []),
    ...tables
      .filter(({ scoreTable }) => !isInLevelList(scoreTable))
      .map(({ game, scoreTable }) => drawTable(game, scoreTable, theme)),
  ].map(paintLines);
  process.stdout.write(drawn.join("\n") || "No results yet.\n");
}

export function define(command: Command): void {
  command
    .argument("[game]", GAME_OR_FILE)
    .option("--json", "print JSON, with the path of each result's replay");
  addAppearanceFlags(command)
    .addHelpText("after", "\nExample:\n  playfold scores snake")
    .action(scores);
}
