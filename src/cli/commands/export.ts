// `playfold export`: makes a cartridge playable, or a replay watchable, where Playfold is not installed.

import { type Command, InvalidArgumentError, Option } from "commander";
import type { Cartridge } from "../../cartridge/cartridge.ts";
import { alternatives } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { GIF_LIMITS, readSpeed, readTime } from "../../gif/wishes.ts";
import { printableLines } from "../../hosts/terminal/device/printable.ts";
import { report } from "../failure.ts";
import { wholeNumber } from "../flags.ts";
import { gameModuleFlag } from "../modules/replay-game.ts";
import { readCartridge } from "../playing/cartridge-file.ts";
import { cartridgePath, namesModule } from "../playing/game-names.ts";

interface Exporter {
  /** Writes the cartridge, which was read from `path`, to `output`. Gives a line for the user. */
  exportTo(cartridge: Cartridge, path: string, output: string): string;
}

interface Flags {
  readonly to?: keyof typeof TARGETS;
  readonly output: string;
  readonly start?: number;
  readonly end?: number;
  readonly speed?: number;
  readonly scale?: number;
  readonly font?: string;
  readonly game?: string;
}

const GIF_FLAGS = ["start", "end", "speed", "scale", "font", "game"] as const;

interface Target {
  /** What `--output` becomes. */
  readonly makes: string;
  /** Of an output's name that asks for this target. */
  readonly ending?: RegExp;
  /** Gives a line for the user. */
  write(name: string, flags: Flags): Promise<string>;
}

function refuseGifFlags(flags: Flags): void {
  const misplaced = GIF_FLAGS.find((flag) => flags[flag] !== undefined);
  if (misplaced) throw new UserError(`--${misplaced} is only for --to gif`);
}

async function exportModule(path: string, flags: Flags): Promise<string> {
  refuseGifFlags(flags);
  return (await import("../export/module-page.ts")).exportModule(path, flags.output);
}

async function exportCartridge(
  name: string,
  flags: Flags,
  load: () => Promise<Exporter>,
): Promise<string> {
  refuseGifFlags(flags);
  const path = cartridgePath(name);
  const cartridge = await readCartridge(path);
  const exporter = await load();
  try {
    return exporter.exportTo(cartridge, path, flags.output);
  } finally {
    // Each exporter tries the first frame, whose warnings may also explain its failure.
    for (const warning of cartridge.warnings()) report(warning);
  }
}

const TARGETS: Readonly<Record<"html" | "numworks" | "gif", Target>> = {
  html: {
    makes: "one page that needs nothing else",
    ending: /\.html?$/i,
    write: (name, flags) =>
      namesModule(name)
        ? exportModule(name, flags)
        : exportCartridge(name, flags, () => import("../export/html.ts")),
  },
  numworks: {
    makes: "a folder with the calculator's player and the game's data",
    write: (name, flags) => exportCartridge(name, flags, () => import("../export/numworks.ts")),
  },
  gif: {
    makes: "an animation of a replay of any game",
    ending: /\.gif$/i,
    write: async (name, flags) =>
      (await import("../export/gif.ts")).exportGif(name, {
        ...flags,
        from: flags.start,
        to: flags.end,
      }),
  },
};

function targetOf({ to, output }: Flags): Target {
  const target = to
    ? TARGETS[to]
    : Object.values(TARGETS).find(({ ending }) => ending?.test(output));
  if (target) return target;
  throw new UserError(`say where it is to run, with --to ${alternatives(Object.keys(TARGETS))}`);
}

/** A parser for a flag, from one that throws a UserError. */
function flagReader(read: (typed: string) => number): (typed: string) => number {
  return (typed) => {
    try {
      return read(typed);
    } catch (error) {
      throw error instanceof UserError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

const EXAMPLES = `Examples:
  playfold export catch.liscript --to html -o catch.html
  playfold export run.json --to gif -o run.gif --start 0:30 --speed 2`;

export function define(command: Command): void {
  const targets = Object.entries(TARGETS).map(([name, { makes }]) => `  ${name}: ${makes}`);
  command
    .argument("<file>", "a game in Liscript; for a page, also a module; for a GIF, a replay")
    .addOption(
      new Option(
        "--to <target>",
        "what to make; a name that ends in .html or .gif says so too",
      ).choices(Object.keys(TARGETS)),
    )
    .requiredOption("-o, --output <path>", "what to write")
    .option(
      "--start <time>",
      "where in the replay a GIF begins, such as 12 or 1:30",
      flagReader(readTime),
    )
    .option("--end <time>", "where it ends", flagReader(readTime))
    .option(
      "--speed <n>",
      `how many times faster it runs (default: what fits in ${GIF_LIMITS.seconds} seconds)`,
      flagReader(readSpeed),
    )
    .option("--scale <n>", "how many times larger it is", wholeNumber(1, GIF_LIMITS.scale))
    .option("--font <file>", "a .ttf or .otf file, for characters that its own font lacks")
    .addOption(gameModuleFlag())
    .addHelpText("after", `\nTargets:\n${targets.join("\n")}\n\n${EXAMPLES}`)
    .showHelpAfterError(EXAMPLES)
    .action(async (name: string, flags: Flags) => {
      process.stdout.write(`${printableLines(await targetOf(flags).write(name, flags))}\n`);
    });
}
