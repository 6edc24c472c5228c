// Repeats on the player's machine what the engine has played, for `check --for numworks`.

import type { CartridgeState } from "../../cartridge/state.ts";
import { counted, grouped } from "../../common/text.ts";
import { LEVEL_OPTION } from "../../kernel/game.ts";
import { type Match, startMatch } from "../../kernel/match.ts";
import type { Step } from "../../search/steps.ts";
import { afterStep } from "../../search/steps.ts";
import type { Peak, Probe, ProbeSettings, Usage } from "./probe.ts";
import { snapshotOf } from "./snapshot.ts";

const BYTES_IN_CELL = 8;

function troubleWith(probe: Probe, match: Match<CartridgeState>): string | undefined {
  const seen = probe.snapshot();
  // The engine's own errors are reported as they are without a calculator.
  if (match.outcome?.error || seen.join("\t") === snapshotOf(match).join("\t")) return undefined;
  const [kind = "", handler, line, message] = seen;
  if (!["error", "limit", "damage"].includes(kind))
    return "it shows another frame than the engine does, which is a bug in Playfold";
  return `${message} (in ${handler}${line === "0" ? "" : `, line ${line}`})`;
}

function settingsOf({ game, setup }: Match<CartridgeState>): ProbeSettings {
  const options = Object.entries(game.options)
    .filter(([name]) => name !== LEVEL_OPTION)
    .map(([name, option]) => {
      const value = setup.options[name];
      return option.kind === "choice" ? option.choices.indexOf(String(value)) : Number(value);
    });
  return { level: Number(setup.options[LEVEL_OPTION] ?? 1) - 1, options };
}

/** Such as "seed 3, level 2". */
function describeSetup({ setup: { seed, options } }: Match<CartridgeState>): string {
  return Object.entries({ seed, ...options })
    .map(([name, value]) => `${name} ${value}`)
    .join(", ");
}

/** Says what went wrong on the calculator, if anything did. */
export function tryOnPlayer(
  probe: Probe,
  start: Match<CartridgeState>,
  steps: readonly Step[],
): string | undefined {
  const { seed, options } = start.setup;
  const buttons = start.game.controls.buttons.map(({ name }) => name);
  let match = startMatch(start.game, { seed, options, seats: 1 });
  probe.start(seed, settingsOf(start));
  let trouble = troubleWith(probe, match);
  let taken = 0;
  for (const step of steps) {
    if (trouble) break;
    const own = step === "tick" ? step : { ...step, seat: 0 };
    match = afterStep(match, own);
    probe.step(own, buttons);
    trouble = troubleWith(probe, match);
    taken++;
  }
  const when = taken === 0 ? "at the start" : `after ${counted(taken, "step")}`;
  return trouble && `On the calculator it stops with ${describeSetup(start)} ${when}: ${trouble}`;
}

export function describeUsage({ cells, values, calls }: Usage): string {
  const share = ({ used, limit }: Peak, scale = 1): string =>
    `${grouped(Math.min(used, limit) * scale)} of ${grouped(limit * scale)}`;
  const stack = `${share(values)} stack values, ${share(calls)} nested calls`;
  return `Peak memory on the calculator in those games: ${share(cells, BYTES_IN_CELL)} bytes, ${stack}.`;
}
