// `playfold export`: makes a cartridge playable where Playfold is not installed.

import { type Command, Option } from "commander";
import type { Cartridge } from "../../cartridge/cartridge.ts";
import { alternatives } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { printableLines } from "../../hosts/terminal/device/printable.ts";
import { report } from "../failure.ts";
import { readCartridge } from "../playing/cartridge-file.ts";
import { cartridgePath } from "../playing/game-names.ts";

interface Exporter {
  /** Writes the cartridge, which was read from `path`, to `output`. Gives a line for the user. */
  exportTo(cartridge: Cartridge, path: string, output: string): string;
}

interface Target {
  /** What `--output` becomes. */
  readonly makes: string;
  load(): Promise<Exporter>;
}

const TARGETS = {
  html: { makes: "one page that needs nothing else", load: () => import("../export/html.ts") },
  numworks: {
    makes: "a folder with the calculator's player and the game's data",
    load: () => import("../export/numworks.ts"),
  },
} satisfies Record<string, Target>;

interface Flags {
  readonly to?: keyof typeof TARGETS;
  readonly output: string;
}

function targetOf({ to, output }: Flags): Target {
  if (to) return TARGETS[to];
  if (/\.html?$/i.test(output)) return TARGETS.html;
  throw new UserError(`say where it is to run, with --to ${alternatives(Object.keys(TARGETS))}`);
}

async function exportCartridge(path: string, flags: Flags): Promise<void> {
  const target = targetOf(flags);
  const cartridge = await readCartridge(path);
  const exporter: Exporter = await target.load();
  let outcome: string;
  try {
    outcome = exporter.exportTo(cartridge, path, flags.output);
  } finally {
    // Each exporter tries the first frame, whose warnings may also explain its failure.
    for (const warning of cartridge.warnings()) report(warning);
  }
  process.stdout.write(`${printableLines(outcome)}\n`);
}

export function define(command: Command): void {
  const targets = Object.entries(TARGETS).map(([name, { makes }]) => `  ${name}: ${makes}`);
  const example = "Example:\n  playfold export catch.liscript --to html -o catch.html";
  command
    .argument("<file>", "a game in Liscript")
    .addOption(
      new Option(
        "--to <target>",
        "where it is to run; a name that ends in .html says so too",
      ).choices(Object.keys(TARGETS)),
    )
    .requiredOption("-o, --output <path>", "what to write")
    .addHelpText("after", `\nTargets:\n${targets.join("\n")}\n\n${example}`)
    .showHelpAfterError(example)
    .action((name: string) => exportCartridge(cartridgePath(name), command.opts()));
}
