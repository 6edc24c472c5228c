import { type Command, Option } from "commander";
import { mostAtKeyboard } from "../../arcade/keyboard.ts";
import { type Continued, continueSave, savesIn } from "../../arcade/saves.ts";
import type { Save } from "../../arcade/storage.ts";
import { UserError } from "../../common/user-error.ts";
import type { ArcadeContext, PlayPlan } from "../../hosts/terminal/arcade/context.ts";
import { playScene } from "../../hosts/terminal/arcade/play-scene.ts";
import { runScenes } from "../../hosts/terminal/run-scenes.ts";
import type { Scene } from "../../hosts/terminal/scene.ts";
import type { Game } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { matchFor } from "../../runner/seating.ts";
import { ProgramFailed, report } from "../failure.ts";
import { randomSeed, seedFlag, wholeNumber } from "../flags.ts";
import { type Arcade, openArcade } from "../playing/arcade.ts";
import { addGameArguments, fileFlags, readGameFlags } from "../playing/game-flags.ts";
import {
  cartridgePath,
  GAME_OR_FILE,
  gameNamed,
  NO_BOT_IN_FILE,
  namesCartridge,
} from "../playing/game-names.ts";
import { createRecorder } from "../playing/recorder.ts";
import { addAppearanceFlags } from "../settings/appearance.ts";

interface Flags {
  readonly seed?: number;
  readonly record?: string;
  readonly bot?: true;
  readonly players?: number;
  readonly watch?: true;
  readonly continue?: true;
}

const EXAMPLES = `
Examples:
  playfold play snake --map rooms --record run.json
  playfold play tetris --mode sprint --das 100
  playfold play catch.liscript --watch`;

function checkedPlayers(game: Game, players = game.seats.min): number {
  const [fewest, most] = [game.seats.min, mostAtKeyboard(game)];
  if (players >= fewest && players <= most) return players;
  const range = fewest === most ? `${most}` : `from ${fewest} to ${most}`;
  throw new UserError(`--players: at one keyboard ${game.title} takes ${range}, not ${players}`);
}

/** One call of the command, from its first match to its last. */
class PlayCommand {
  readonly context: ArcadeContext;
  readonly #arcade: Arcade;
  readonly #flags: Flags;
  readonly #record: ((match: Match) => string) | null;
  #wentToMenu = false;
  /** How the last match that was left had failed. */
  error: string | undefined;

  /** `inputs` are the files that were read. */
  constructor(arcade: Arcade, flags: Flags, inputs: readonly string[]) {
    this.context = { ...arcade.context, newSeed: () => flags.seed ?? randomSeed() };
    this.#arcade = arcade;
    this.#flags = flags;
    this.#record = flags.record === undefined ? null : createRecorder(flags.record, inputs);
  }

  start(game: Game, options: OptionValues = {}): Match {
    return matchFor(
      game,
      checkedPlayers(game, this.#flags.players),
      options,
      this.context.newSeed(),
    );
  }

  async menu(match?: Match): Promise<Scene> {
    this.#wentToMenu = true;
    const { frontPage } = await import("../../hosts/terminal/arcade/front-page.ts");
    return frontPage(
      this.#arcade.context,
      match && { game: match.game, options: match.setup.options },
    );
  }

  readonly left = (match: Match, save: Save | null = null): void => {
    const { sayAtExit } = this.#arcade;
    if (save && !this.#wentToMenu) sayAtExit("game saved; run playfold to continue it");
    if (this.#record) sayAtExit(`recorded ${this.#record(match)}`);
    this.error = match.outcome?.error;
  };

  /** The newest save of the game. Throws a UserError if there is none. */
  #continued(game: Game): Promise<Continued> {
    const [opened] = savesIn(this.context.storage, game);
    if (!opened) throw new UserError(`there is no saved game of ${game.title}`);
    return continueSave(this.context, opened, game);
  }

  #fresh(match: Match): Pick<PlayPlan, "match" | "notice"> {
    const [saved] = this.#flags.bot ? [] : savesIn(this.context.storage, match.game);
    return {
      match,
      notice: saved && "This is a new game. Your saved one is in the menu, or use --continue.",
    };
  }

  async play(fresh: Match): Promise<void> {
    const start = this.#flags.continue ? await this.#continued(fresh.game) : this.#fresh(fresh);
    const plan: PlayPlan = { ...start, menu: () => this.menu(start.match), left: this.left };
    const open = this.#flags.bot
      ? (await import("../../hosts/terminal/arcade/bot-scene.ts")).botScene
      : playScene;
    await runScenes(open(this.context, plan), this.#arcade.appearance);
  }
}

async function playBuiltIn(name: string, flags: Flags, command: Command): Promise<void> {
  const game = await gameNamed(name, GAME_OR_FILE).load();
  if (flags.watch) throw new UserError("--watch is for a game in a .liscript file");
  const arcade = await openArcade(command);
  const preferences = arcade.context.storage.preferences(game);
  const options = { ...preferences, ...(await readGameFlags(command, game)) };
  const call = new PlayCommand(arcade, flags, fileFlags(command, game));
  await call.play(call.start(game, options));
}

async function playCartridge(path: string, flags: Flags, command: Command): Promise<void> {
  const { readCartridge } = await import("../playing/cartridge-file.ts");
  const cartridge = await readCartridge(path);
  const call = new PlayCommand(await openArcade(command), flags, [path]);
  const match = call.start(cartridge);
  call.error = match.outcome?.error;
  if (call.error === undefined) await call.play(match);
  for (const warning of cartridge.warnings()) report(warning);
  if (call.error !== undefined) throw new ProgramFailed(call.error);
}

async function watchCartridge(path: string, flags: Flags, command: Command): Promise<void> {
  const { readSource, watchVersions } = await import("../playing/cartridge-file.ts");
  const { WatchScene } = await import("../../hosts/terminal/arcade/watch-scene.ts");
  // A wrong name is no slip that an edit would mend.
  await readSource(path);
  const arcade = await openArcade(command);
  const call = new PlayCommand(arcade, flags, [path]);
  const scene = new WatchScene(call.context, {
    ...(await watchVersions(path)),
    start: (game) => call.start(game),
    menu: () => call.menu(),
    left: call.left,
  });
  await runScenes(scene, arcade.appearance);
}

function play(name: string, flags: Flags, command: Command): Promise<void> {
  if (!namesCartridge(name)) return playBuiltIn(name, flags, command);
  if (flags.bot) throw new UserError(NO_BOT_IN_FILE);
  return (flags.watch ? watchCartridge : playCartridge)(cartridgePath(name), flags, command);
}

export async function define(command: Command, args: readonly string[]): Promise<void> {
  command
    .addOption(seedFlag("the same seed gives the same game"))
    .option("--record <file>", "write a replay; restarts get numbered files beside it")
    .option("--players <n>", "how many share the keyboard", wholeNumber(1, 99))
    .addOption(
      new Option("--continue", "go on with this game's newest save").conflicts([
        "seed",
        "players",
        "bot",
        "watch",
      ]),
    )
    .option("--bot", "watch the bot play")
    .option("--watch", "reload a game's file whenever it is saved, and step through time");
  addAppearanceFlags(command);
  await addGameArguments(command, args, { choices: GAME_OR_FILE, takesCartridge: true });
  command
    .addHelpText("after", EXAMPLES)
    .action((name: string) => play(name, command.opts(), command));
}
