// The worker's side: a cartridge that plays while it is edited, and moves through time.

import { seatLimits } from "../../../../arcade/lineup.ts";
import { LocalMatch } from "../../../../arcade/local-match.ts";
import { seekStep } from "../../../../arcade/playback.ts";
import {
  moved,
  playedIn,
  type Rehearsal,
  rehearsalOf,
  runAgain,
  shownMatch,
  withVersion,
} from "../../../../arcade/rehearsal.ts";
import { obey, viewOf } from "../../../../arcade/remote-match.ts";
import { NO_STORAGE } from "../../../../arcade/storage.ts";
import { type Cartridge, loadCartridge } from "../../../../cartridge/cartridge.ts";
import type { CartridgeState } from "../../../../cartridge/state.ts";
import type { Game, Refusal } from "../../../../kernel/game.ts";
import { inputsOf, type Match, type TimedInput } from "../../../../kernel/match.ts";
import type { OptionValues } from "../../../../kernel/options.ts";
import { recordMatch } from "../../../../kernel/replay.ts";
import { type Sound, soundsBetween } from "../../../../kernel/sound.ts";
import type { Source } from "../../../../liscript/tooling.ts";
import type { Problem } from "../problems.ts";
import { problemsIn, problemsOf } from "./cartridge-problems.ts";
import type { Bookmark, Moment, Report, Request } from "./protocol.ts";

const stepsIn = (match: Match): number => (match.game.clock ? match.ticks : inputsOf(match).length);

/** The stopwatch of a game without a clock makes new matches that are no new steps. */
const isSameMoment = (a: Match, b: Match): boolean =>
  a.state === b.state && a.history === b.history;

function atStep(rehearsal: Rehearsal, step: number | undefined): Rehearsal {
  return step === undefined ? rehearsal : moved(rehearsal, (playback) => seekStep(playback, step));
}

/** A version that has lost its clock, perhaps by a misspelling, must not lose the times of the earlier moves. */
function playedOn(earlier: Rehearsal | undefined, match: Match): Rehearsal {
  const { history, game } = match;
  const keepsTimes = earlier?.ticks && !game.clock && history?.earlier === earlier.end.history;
  if (!keepsTimes) return rehearsalOf(match);
  const { inputs, ticks } = earlier;
  return { inputs: [...inputs, { tick: ticks, input: history.input }], ticks, end: match };
}

function sharedLength(earlier: readonly TimedInput[], later: readonly TimedInput[]): number {
  const differs = ({ tick, input }: TimedInput, index: number): boolean =>
    input !== earlier[index]?.input || tick !== earlier[index].tick;
  const index = later.findIndex(differs);
  return index < 0 ? later.length : index;
}

export class Rehearser {
  readonly #newSeed: () => number;
  readonly #sources = new WeakMap<Game, Source>();
  #link: LocalMatch | undefined;
  #kept: Rehearsal | undefined;
  /** The last version that loaded. A restart takes it up, even if it failed on the moves so far. */
  #newest: Cartridge | undefined;
  #loadProblems: readonly Problem[] = [];
  /** How the newest version failed on the moves so far. */
  #failed: Match | undefined;
  #reported: { game?: Game; inputs: readonly TimedInput[] } = { inputs: [] };

  constructor(newSeed: () => number) {
    this.#newSeed = newSeed;
  }

  answer(request: Request): Report {
    const link = this.#link;
    let refusal: Refusal | undefined;
    let replay: Report["replay"];
    let sounds: readonly Sound[] = [];
    if (request.kind === "load") this.#load(request.source, request.bookmark);
    else if (request.kind === "replay") replay = link && recordMatch(this.#rehearsalOn(link).end);
    else if (link && request.kind === "seek") sounds = this.#seek(link, request.step);
    else if (link && request.kind !== "seek") refusal = obey(link, request);
    const moment = this.#link && this.#momentOn(this.#link, sounds);
    return { refusal, replay, moment, ...this.#troubles() };
  }

  /** Gives the sounds on the way, if that is just one step on. */
  #seek(link: LocalMatch, step: number): readonly Sound[] {
    const before = link.match;
    const rehearsal = atStep(this.#rehearsalOn(link), step);
    const after = shownMatch(rehearsal);
    this.#show(rehearsal, true);
    return stepsIn(after) === stepsIn(before) + 1 ? soundsBetween(before.sounds, after.sounds) : [];
  }

  /** Playing on from an earlier moment forgets what came after it. */
  #rehearsalOn({ match }: LocalMatch): Rehearsal {
    if (!this.#kept || !isSameMoment(shownMatch(this.#kept), match))
      this.#kept = playedOn(this.#kept, match);
    return this.#kept;
  }

  #show(rehearsal: Rehearsal, isPaused: boolean): void {
    const next = (match: Match, changes?: OptionValues): Match => {
      const { seats, players, options } = playedIn(rehearsalOf(match));
      const setup = { seed: this.#newSeed(), seats, players, options: { ...options, ...changes } };
      return runAgain({ ...setup, inputs: [], ticks: 0 }, this.#newest as Cartridge).end;
    };
    this.#kept = rehearsal;
    this.#link = new LocalMatch({
      match: shownMatch(rehearsal),
      storage: NO_STORAGE,
      next,
      now: () => performance.now(),
    });
    if (isPaused) this.#link.pause();
    // Moves that are only run again make no sound.
    this.#link.takeSounds();
  }

  /** Throws a UserError. */
  #compile(source: Source): Cartridge {
    const game = loadCartridge(source.text, source.name);
    this.#sources.set(game, source);
    return game;
  }

  #load(source: Source, bookmark: Bookmark): void {
    let game: Cartridge | undefined;
    this.#loadProblems = [];
    try {
      game = this.#compile(source);
      this.#newest = game;
    } catch (thrown) {
      this.#loadProblems = problemsIn(thrown);
    }
    if (!this.#link) this.#goOnFrom(bookmark, game);
    else if (game) this.#adopt(game, this.#link);
  }

  #adopt(game: Cartridge, link: LocalMatch): void {
    const next = withVersion(this.#rehearsalOn(link), game);
    this.#failed = "error" in next ? next.failed : undefined;
    if ("error" in next) return;
    // A game that has just gained a clock, or is no longer over, must not run off while its author types.
    const isRunning = link.info.hasClock && link.rate() !== null;
    this.#show(next, game.clock ? !isRunning : link.status.isPaused);
  }

  /** The earlier version is run only if the new one will not do, since it may be the reason for a Stop. */
  #goOnFrom({ played, step, source }: Bookmark, game: Cartridge | undefined): void {
    let rehearsal = game && runAgain(played, game);
    const willDo = rehearsal && !rehearsal.end.outcome?.error;
    if (!willDo && source && source.text !== game?.source) {
      const earlierGame = this.#compile(source);
      const earlier = runAgain(played, earlierGame);
      this.#newest ??= earlierGame;
      if (!rehearsal || !earlier.end.outcome?.error)
        [this.#failed, rehearsal] = [rehearsal?.end, earlier];
    }
    const waits = step !== undefined || rehearsal?.end.game.clock !== undefined;
    if (rehearsal) this.#show(atStep(rehearsal, step), waits);
  }

  #troubles(): Pick<Report, "problems" | "rejected"> {
    const link = this.#link;
    if (!link || this.#loadProblems.length > 0)
      return { problems: this.#loadProblems, rejected: "load" };
    if (this.#failed && link.match.game !== this.#newest)
      return { problems: problemsOf(this.#failed), rejected: "moves" };
    return { problems: problemsOf(this.#rehearsalOn(link).end), rejected: undefined };
  }

  #momentOn(link: LocalMatch, soundsOfSeek: readonly Sound[]): Moment {
    const { match } = link;
    const game = match.game as Cartridge;
    const rehearsal = this.#rehearsalOn(link);
    const { inputs } = rehearsal;
    const inputsKept = sharedLength(this.#reported.inputs, inputs);
    const source = game === this.#reported.game ? undefined : this.#sources.get(game);
    this.#reported = { game, inputs };
    const isStill = !game.clock || link.rate() === null;
    const view = viewOf(link);
    return {
      view: { ...view, sounds: [...view.sounds, ...soundsOfSeek] },
      choices: { options: game.options, seats: seatLimits(game, game.seats.max) },
      step: stepsIn(match),
      steps: stepsIn(rehearsal.end),
      state: isStill ? game.describe(match.state as CartridgeState) : undefined,
      played: { ...playedIn(rehearsal), inputs: inputs.slice(inputsKept) },
      inputsKept,
      source,
    };
  }
}
