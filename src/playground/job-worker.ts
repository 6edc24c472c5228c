// The worker in which the workbench does what `playfold check` and `playfold export` do.
import { playedIn, rehearsalOf } from "../arcade/rehearsal.ts";
import { type LoadedCartridge, loadCartridge } from "../cartridge/cartridge.ts";
import { checkCartridge, loadWatched, type WatchedCartridge } from "../cartridge/checking/check.ts";
import { describeExamples, playExamples } from "../cartridge/checking/examples.ts";
import {
  describeCoverage,
  describeFailureIn,
  liesAsWarnings,
} from "../cartridge/checking/findings.ts";
import type { CartridgeState } from "../cartridge/state.ts";
import { USUAL_PLAN } from "../checking/check.ts";
import { describeLevels, describeSuccess, doubtAbout } from "../checking/findings.ts";
import { capitalized } from "../common/text.ts";
import { UserError } from "../common/user-error.ts";
import { exportGame } from "../hosts/numworks/export-game.ts";
import { Probe } from "../hosts/numworks/probe.ts";
import { tryOnPlayer } from "../hosts/numworks/trial.ts";
import { PAGE_PARTS, pageFor } from "../hosts/web/exported-page.ts";
import { serve } from "../hosts/web/pacing/worker-line.ts";
import {
  problemsIn,
  problemsOf,
  warningsOf,
} from "../hosts/web/workbench/game/cartridge-problems.ts";
import type { Job, JobResult } from "../hosts/web/workbench/game/jobs.ts";
import { warningProblem } from "../hosts/web/workbench/problems.ts";
import { type Match, startMatch } from "../kernel/match.ts";
import type { Source } from "../liscript/tooling.ts";

type Exported = Pick<JobResult, "text" | "files">;

const CALCULATOR_PLAYER = "playfold.nwa";

const stemOf = ({ name }: Source): string => name.replace(/^.*\/|\.liscript$/g, "");

/** A file that the build has put beside the page. */
async function shipped(name: string): Promise<Response> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new UserError(`${name} could not be fetched`);
  return response;
}

function check(cartridge: WatchedCartridge): JobResult {
  const examples = playExamples(cartridge);
  const verdict = describeExamples(examples);
  const misses = examples.filter(({ error }) => error);
  if (verdict && misses.length > 0) {
    const match = misses.find((miss) => miss.match)?.match;
    return {
      text: verdict,
      problems: [...misses.flatMap(({ error }) => problemsIn(error)), ...warningsOf(cartridge)],
      failure: match && playedIn(rehearsalOf(match)),
    };
  }
  const result = checkCartridge(cartridge, USUAL_PLAN, examples);
  const { failure } = result;
  if (failure) {
    const { match, fault } = failure;
    return {
      text: describeFailureIn(cartridge, failure),
      problems: match?.outcome?.error
        ? problemsOf(match)
        : [...problemsIn(fault.thrown), ...warningsOf(cartridge)],
      failure: match && playedIn(rehearsalOf(match)),
    };
  }
  const doubt = doubtAbout(cartridge, result);
  const lines = [
    describeSuccess(cartridge, result),
    verdict,
    doubt && `${capitalized(doubt)}.`,
    ...describeLevels(cartridge, result),
    ...describeCoverage(cartridge),
  ];
  const lies = liesAsWarnings(cartridge, result).map(warningProblem);
  return { text: lines.filter(Boolean).join("\n"), problems: [...warningsOf(cartridge), ...lies] };
}

async function exportPage(cartridge: LoadedCartridge, source: Source): Promise<Exported> {
  const parts = new Map<string, string>();
  for (const part of PAGE_PARTS) parts.set(part, await (await shipped(`page-${part}`)).text());
  const page = pageFor(cartridge, (part) => parts.get(part) as string);
  const file = new File([page], `${stemOf(source)}.html`, { type: "text/html" });
  return { text: `${file.name} plays in a browser, also offline.`, files: [file] };
}

async function exportToCalculator(start: Match<CartridgeState>, source: Source): Promise<Exported> {
  const data = exportGame(source);
  const wasm = await (await shipped("probe.wasm")).arrayBuffer();
  const probe = new Probe(new Uint8Array(wasm), data);
  const trouble = tryOnPlayer(probe, start, []);
  if (trouble !== undefined) throw new UserError(trouble);
  const type = "application/octet-stream";
  const player = new File([await (await shipped(CALCULATOR_PLAYER)).blob()], CALCULATOR_PLAYER, {
    type,
  });
  const game = new File([data], `${stemOf(source)}.bin`, { type });
  const text = `At https://my.numworks.com/apps, install ${player.name} with ${game.name} as its external data.`;
  return { text, files: [player, game] };
}

async function doJob({ kind, source }: Job): Promise<JobResult> {
  const failed = kind === "check" ? "It cannot be checked." : "It cannot be exported.";
  try {
    if (kind === "check") return check(loadWatched(source));
    const cartridge = loadCartridge(source.text, source.name);
    const start = startMatch(cartridge, { seed: 1 });
    if (start.outcome?.error) return { text: failed, problems: problemsOf(start) };
    const exported = await (kind === "html"
      ? exportPage(cartridge, source)
      : exportToCalculator(start, source));
    return { ...exported, problems: warningsOf(cartridge) };
  } catch (thrown) {
    return { text: failed, problems: problemsIn(thrown) };
  }
}

serve(doJob);
