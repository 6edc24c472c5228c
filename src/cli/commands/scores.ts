import type { Command } from "commander";
import { headlineFigure, otherFigures, type ScoreTable, scoreTables } from "../../arcade/scores.ts";
import { REGISTRY } from "../../catalog.ts";
import { localTime } from "../../hosts/terminal/drawing/local-time.ts";
import { paintLines } from "../../hosts/terminal/drawing/paint.ts";
import { above, type Picture, table, text } from "../../hosts/terminal/drawing/picture.ts";
import { createTheme, type Theme } from "../../hosts/terminal/drawing/theme.ts";
import { DiskStorage } from "../../store/disk-storage.ts";
import { folders } from "../../store/folders.ts";
import { warn } from "../failure.ts";
import { cartridgePath, GAME_OR_FILE, gameNamed, namesCartridge } from "../playing/game-names.ts";
import { addAppearanceFlags, chooseAppearance } from "../settings/appearance.ts";
import { loadSettings } from "../settings/settings.ts";

interface ScoredGame {
  readonly id: string;
  readonly title: string;
  hasTable?(name: string): boolean;
}

/** For a file, the tables of all its versions. */
async function scoredGame(name: string): Promise<ScoredGame> {
  if (!namesCartridge(name)) return gameNamed(name, GAME_OR_FILE);
  const { readCartridge } = await import("../playing/cartridge-file.ts");
  const { id, title } = await readCartridge(cartridgePath(name));
  const family = REGISTRY.families.find((each) => each.id === id);
  return {
    id,
    title: family?.title ?? title,
    hasTable: (table) => table.replace(/ \(\w+\)$/, "") === title,
  };
}

function drawTable(game: ScoredGame, { name, results }: ScoreTable, theme: Theme): Picture {
  const rows = results.map((result, index) => [
    text(`  ${index + 1}`, theme.ink("gray")),
    text(headlineFigure(result), theme.bold()),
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
      .filter((scoreTable) => game.hasTable?.(scoreTable.name) ?? true)
      .map((scoreTable) => ({ game, scoreTable })),
  );
  if (flags.json) {
    const results = tables.flatMap(({ scoreTable }) => scoreTable.results);
    const rows = results.map((result) => ({ ...result, replay: storage.replayPath(result) }));
    process.stdout.write(`${JSON.stringify(rows, null, 2)}\n`);
    return;
  }
  const theme = createTheme(chooseAppearance(command, await loadSettings()));
  const drawn = tables.map(({ game, scoreTable }) =>
    paintLines(drawTable(game, scoreTable, theme)),
  );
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
