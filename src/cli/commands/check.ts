// `playfold check`: plays a game's examples, explores it, and solves its levels, until the first error.

import { type Command, Option } from "commander";
import { checkCartridge, loadWatched } from "../../cartridge/checking/check.ts";
import { describeExamples, playExamples } from "../../cartridge/checking/examples.ts";
import {
  describeCoverage,
  describeFailureIn,
  liesAsWarnings,
} from "../../cartridge/checking/findings.ts";
import { USUAL_PLAN } from "../../checking/check.ts";
import { CodeError, UserError } from "../../common/user-error.ts";
import { formatWarning } from "../../liscript/running.ts";
import { MOST_STATES } from "../../search/solver.ts";
import { checkWritable } from "../../store/output-file.ts";
import { keepReplay } from "../checking/failure-replay.ts";
import { type CheckFlags, checkModule, reportFindings, withPlan } from "../checking/report.ts";
import { ProgramFailed, report } from "../failure.ts";
import { seedFlag, wholeNumber } from "../flags.ts";
import { failingOnFault, packedSource, readSource, stemOf } from "../playing/cartridge-file.ts";
import { cartridgePath, namesModule } from "../playing/game-names.ts";
import { shellWord } from "../shell-word.ts";

interface Flags extends CheckFlags {
  readonly for?: "numworks";
}

async function check(path: string, flags: Flags): Promise<void> {
  const text = await readSource(path);
  const cartridge = failingOnFault(() => loadWatched(packedSource(text, path)));
  if (flags.record !== undefined) checkWritable(flags.record, [path]);
  const trial = flags.for && (await import("../export/numworks.ts")).startTrial(cartridge, path);
  const examples = playExamples(cartridge);
  const verdict = describeExamples(examples);
  const misses = examples.flatMap(({ error }) => error?.message ?? []);
  if (misses.length > 0)
    throw new ProgramFailed([...cartridge.warnings(), ...misses, verdict].join("\n"));
  const result = withPlan(flags, (plan) =>
    checkCartridge(cartridge, { ...plan, afterGame: trial?.afterGame }, examples),
  );
  for (const warning of cartridge.warnings()) report(warning);
  const { failure } = result;
  if (failure) {
    const { match, fault } = failure;
    const advice = match ? [keepReplay(match, { stem: stemOf(path), record: flags.record })] : [];
    throw new ProgramFailed(
      [fault.message, describeFailureIn(cartridge, failure), ...advice].join("\n"),
    );
  }
  for (const lie of liesAsWarnings(cartridge, result)) report(formatWarning(lie));
  reportFindings(cartridge, result, {
    before: verdict ? [verdict] : [],
    after: [...describeCoverage(cartridge), ...(trial ? [trial.verdict()] : [])],
  });
}

async function checkGameModule(path: string, flags: Flags): Promise<void> {
  if (flags.for) throw new UserError(`--for ${flags.for} needs a game in Liscript`);
  const game = await (await import("../modules/load-module.ts")).loadGameModule(path);
  if (flags.record !== undefined) checkWritable(flags.record, [path]);
  const describe = (thrown: unknown): string =>
    thrown instanceof CodeError ? thrown.message : `${path}: ${thrown}`;
  checkModule(
    { game, stem: stemOf(path), replayFlags: ` --game ${shellWord(path)}`, describe },
    flags,
  );
}

export function define(command: Command): void {
  command
    .argument("<file>", "a game in Liscript, or a module in JavaScript or TypeScript")
    .addOption(seedFlag("that of the first game; the others follow on").default(USUAL_PLAN.seed))
    .option("--games <n>", "how many to play", wholeNumber(1, 1_000_000), USUAL_PLAN.games)
    .option(
      "--max-steps <n>",
      "ticks and moves in one game",
      wholeNumber(1, 1_000_000),
      USUAL_PLAN.maxSteps,
    )
    .option(
      "--max-states <n>",
      "let the solver see so many in each level",
      wholeNumber(1, MOST_STATES),
    )
    .option("--record <file>", "where a failure's replay goes (default: NAME-failure.json)")
    .addOption(
      new Option("--for <target>", "also try it there, and report its peak memory").choices([
        "numworks",
      ]),
    )
    .addHelpText("after", "\nExample:\n  playfold check catch.liscript --games 200")
    .action((name: string) =>
      namesModule(name)
        ? checkGameModule(name, command.opts())
        : check(cartridgePath(name), command.opts()),
    );
}
