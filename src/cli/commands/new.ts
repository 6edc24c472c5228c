// `playfold new`: writes the starter game.
import { readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import type { Command } from "commander";
import { UserError } from "../../common/user-error.ts";
import { describeFileError } from "../../store/file-error.ts";
import { warn } from "../failure.ts";
import { examplePath } from "../package-files.ts";
import { shellWord } from "../shell-word.ts";

function writeStarter(typed: string): void {
  const starter = readFileSync(examplePath("starter"), "utf8");
  if (typed === "-") {
    process.stdout.write(starter);
    return;
  }
  const path = extname(typed) === "" ? `${typed}.liscript` : typed;
  try {
    writeFileSync(path, starter, { flag: "wx" });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw new UserError(
      exists
        ? `${path} exists already, and is left as it is`
        : `cannot write ${path}: ${describeFileError(error)}`,
    );
  }
  warn(`wrote ${path}. Play it while you edit it: playfold play ${shellWord(path)} --watch`);
}

export function define(command: Command): void {
  command
    .argument("<file>", "it must not exist; .liscript is added to a name without an ending")
    .addHelpText("after", "\nExample:\n  playfold new catch.liscript")
    .action(writeStarter);
}
