import { type Command, Option } from "commander";
import { mostAtKeyboard } from "../../arcade/keyboard.ts";
import { levelRows, levelToPlay } from "../../arcade/levels.ts";
import { type Continued, continueSave, savesIn } from "../../arcade/saves.ts";
import type { Save } from "../../arcade/storage.ts";
import { UserError } from "../../common/user-error.ts";
import type { ArcadeContext, PlayPlan } from "../../hosts/terminal/arcade/context.ts";
import { playScene } from "../../hosts/terminal/arcade/play-scene.ts";
import { runScenes } from "../../hosts/terminal/run-scenes.ts";
import type { Scene } from "../../hosts/terminal/scene.ts";
import { type Game, LEVEL_OPTION } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { USUAL_COMPUTER } from "../../runner/players.ts";
import { matchFor, peopleAt, type Seating } from "../../runner/seating.ts";
import { ProgramFailed, report } from "../failure.ts";
import { randomSeed, seedFlag, wholeNumber } from "../flags.ts";
import { type Arcade, openArcade } from "../playing/arcade.ts";
import { addGameArgument, type GameArgument } from "../playing/game-argument.ts";
import { cartridgePath, GAME_OR_FILE, namesGameFile, namesModule } from "../playing/game-names.ts";
import { createRecorder } from "../playing/recorder.ts";
import {
  botMakers,
  type Entrant,
  modulesIn,
  paceFlag,
  readSeats,
  type SeatFlags,
  seatsFlag,
  withPace,
} from "../playing/seats.ts";
import { addAppearanceFlags } from "../settings/appearance.ts";
import { shellWord } from "../shell-word.ts";

interface Flags extends SeatFlags {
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
  playfold play sokoban --level 3
  playfold play four --seats me,computer:hard
  playfold play catch.liscript --watch`;

function checkedPlayers(game: Game, players = game.seats.min): number {
  const [fewest, most] = [game.seats.min, mostAtKeyboard(game)];
  if (players >= fewest && players <= most) return players;
  const range = fewest === most ? `${most}` : `from ${fewest} to ${most}`;
  throw new UserError(`--players: at one keyboard ${game.title} takes ${range}, not ${players}`);
}

function seatingFor(game: Game, flags: Flags, entrants?: readonly Entrant[]): Seating {
  if (entrants) {
    const players = entrants.map(({ player }) => player);
    const [people, most] = [
      players.filter((player) => player === "me").length,
      mostAtKeyboard(game),
    ];
    if (people <= most) return players;
    throw new UserError(
      `--seats: at one keyboard ${game.title} takes ${most}, and the list has ${people} of "me"`,
    );
  }
  const count = checkedPlayers(game, flags.players);
  if (!flags.bot) return count;
  // Several need names, to tell who has won. One is just "the bot".
  if (game.bot) return count > 1 ? new Array(count).fill(USUAL_COMPUTER) : count;
  const list = new Array(count).fill("random").join();
  throw new UserError(`${game.title} has no computer player; --seats ${list} plays it at random`);
}

/** One call of the command, from its first match to its last. */
class PlayCommand {
  readonly context: ArcadeContext;
  readonly #arcade: Arcade;
  readonly #flags: Flags;
  readonly #record: ((match: Match) => string) | null;
  #wentToMenu = false;
  /** The game's module, if it has one. A later run's menu cannot continue such a game, since it loads no code. */
  module: string | undefined;
  /** How the last match that was left had failed. */
  error: string | undefined;

  /** `inputs` are the files that were read. */
  constructor(arcade: Arcade, flags: Flags, inputs: readonly string[]) {
    this.context = { ...arcade.context, newSeed: () => flags.seed ?? randomSeed() };
    this.#arcade = arcade;
    this.#flags = flags;
    this.#record = flags.record === undefined ? null : createRecorder(flags.record, inputs);
  }

  /** A game with levels begins at the first that is not won, unless `options` name one. */
  start(game: Game, options: OptionValues, entrants?: readonly Entrant[]): Match {
    const { storage, newSeed } = this.context;
    const level = game.levels && { [LEVEL_OPTION]: levelToPlay(levelRows(storage, game, options)) };
    return matchFor(
      game,
      seatingFor(game, this.#flags, entrants),
      { ...level, ...options },
      newSeed(),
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
    if (save && this.module)
      sayAtExit(`game saved; to continue it: playfold play ${shellWord(this.module)} --continue`);
    else if (save && !this.#wentToMenu) sayAtExit("game saved; run playfold to continue it");
    if (this.#record) sayAtExit(`recorded ${this.#record(match)}`);
    this.error = match.outcome?.error;
  };

  /** The newest save of the game. Throws a UserError if there is none. */
  #continued(game: Game): Promise<Continued> {
    const [opened] = savesIn(this.context.storage, game);
    if (!opened) throw new UserError(`there is no saved game of ${game.title}`);
    return continueSave(this.context, opened, game);
  }

  #isWatched(match: Match): boolean {
    return this.#flags.bot ?? peopleAt(match) === 0;
  }

  #fresh(match: Match): Pick<PlayPlan, "match" | "notice"> {
    const [saved] = this.#isWatched(match) ? [] : savesIn(this.context.storage, match.game);
    const advice = this.module
      ? "To go on with your saved one, use --continue."
      : "Your saved one is in the menu, or use --continue.";
    return { match, notice: saved && `This is a new game. ${advice}` };
  }

  async play(fresh: Match, entrants?: readonly Entrant[]): Promise<void> {
    const start = this.#flags.continue ? await this.#continued(fresh.game) : this.#fresh(fresh);
    const bots = botMakers(entrants);
    const plan: PlayPlan = { ...start, bots, menu: () => this.menu(start.match), left: this.left };
    const open = this.#isWatched(start.match)
      ? (await import("../../hosts/terminal/arcade/bot-scene.ts")).botScene
      : playScene;
    const [scene, modules] = [open(this.context, plan), modulesIn(this, entrants)];
    if (modules.length === 0) return runScenes(scene, this.#arcade.appearance);
    const { runWithModules } = await import("../modules/on-screen.ts");
    await runWithModules(scene, this.#arcade.appearance, modules);
  }
}

interface Call {
  readonly command: Command;
  readonly flags: Flags;
  readonly argument: GameArgument;
}

/** A module that has been loaded is in the menu too, until the command ends. */
function listing(arcade: Arcade, game: Game): Arcade {
  const { registry } = arcade.context;
  const { id, title, summary } = game;
  const games = [{ id, title, summary, load: async () => game }, ...registry.games];
  return { ...arcade, context: { ...arcade.context, registry: { ...registry, games } } };
}

async function playGame(name: string, { command, flags, argument }: Call): Promise<void> {
  const opened = await argument.open(name);
  const { path, warnings } = opened;
  const game = await withPace(opened.game, flags);
  if (flags.watch) throw new UserError("--watch is for a game in a .liscript file");
  const typed = await argument.flags.read(game);
  const usual = await openArcade(command, path ? game : undefined);
  const arcade = opened.module ? listing(usual, game) : usual;
  const options = { ...arcade.context.storage.preferences(game), ...typed };
  const entrants = await readSeats(flags, game, options, true);
  for (const note of argument.flags.notes) arcade.sayAtExit(note);
  const call = new PlayCommand(arcade, flags, [
    ...(path ? [path] : []),
    ...modulesIn(opened, entrants),
    ...argument.flags.files(game),
  ]);
  call.module = opened.module;
  const match = call.start(game, options, entrants);
  call.error = match.outcome?.error;
  if (call.error === undefined) await call.play(match, entrants);
  for (const warning of warnings()) report(warning);
  if (call.error !== undefined) throw new ProgramFailed(call.error);
}

async function watchCartridge(name: string, { command, flags, argument }: Call): Promise<void> {
  const path = cartridgePath(name);
  const { readSource, watchVersions } = await import("../playing/cartridge-file.ts");
  const { WatchScene } = await import("../../hosts/terminal/arcade/watch-scene.ts");
  // A wrong name is no slip that an edit would mend.
  await readSource(path);
  const versions = await watchVersions(path);
  const first = typeof versions.first === "string" ? undefined : versions.first;
  // A file that is no game yet has no flags, and they must not be passed over in silence.
  if (!first && command.args.length > 1) await argument.open(name);
  const options = first ? await argument.flags.read(first) : {};
  const arcade = await openArcade(command, first);
  const call = new PlayCommand(arcade, flags, [path]);
  const scene = new WatchScene(call.context, {
    ...versions,
    start: (game) => call.start(game, options),
    menu: () => call.menu(),
    left: call.left,
  });
  await runScenes(scene, arcade.appearance);
}

function play(name: string, call: Call): Promise<void> {
  const watches = call.flags.watch && namesGameFile(name) && !namesModule(name);
  return (watches ? watchCartridge : playGame)(name, call);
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
    .addOption(seatsFlag(true).conflicts(["players", "bot", "continue", "watch"]))
    .addOption(paceFlag())
    .addOption(new Option("--bot", "watch the computer play").conflicts("watch"))
    .option("--watch", "reload a game's file whenever it is saved, and step through time");
  addAppearanceFlags(command);
  const argument = await addGameArgument(command, args, GAME_OR_FILE);
  command
    .addHelpText("after", EXAMPLES)
    .action((name: string) => play(name, { command, flags: command.opts(), argument }));
}
