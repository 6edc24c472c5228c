// Chooses the matches whose view is tried, in a game whose steps can leave it out. A large view takes
// far longer than a step, and mostly draws what it has drawn before.
import type { Match } from "../kernel/match.ts";
import { NO_FIELD, Novelty } from "./novelty.ts";
import type { Subject } from "./subject.ts";

/** Each step earns this much fuel for views. So a view that takes less is tried at every step. */
const FUEL_PER_STEP = 80;
const FUEL_AT_FIRST = 200_000;
const MOST_SETUPS_KEPT = 32;

export class ViewSampler<State> {
  readonly #subject: Subject<State>;
  /** The same state may look different in another level, or to other players. */
  readonly #drawn = new Map<string, Novelty<State>>();
  #setup: Match["setup"] | undefined;
  #novelty: Novelty<State> | undefined;
  #fuel = FUEL_AT_FIRST;

  constructor(subject: Subject<State>) {
    this.#subject = subject;
  }

  /** Whether it has any value in a place where no earlier match with its options had that. */
  isNovel(match: Match<State>, before: Match<State>): boolean {
    return this.#noveltyFor(match).note(match.state, before.state) !== NO_FIELD;
  }

  /** A match that is not `special` is drawn only if there is fuel for it. */
  offer(match: Match<State>, isSpecial: boolean): void {
    if (!this.#subject.draw) return;
    this.#fuel += FUEL_PER_STEP;
    if (this.#fuel >= 0) this.#fuel -= this.#subject.draw(match);
    else if (isSpecial) this.#subject.draw(match);
  }

  #noveltyFor({ setup }: Match<State>): Novelty<State> {
    if (this.#novelty && setup === this.#setup) return this.#novelty;
    if (this.#drawn.size >= MOST_SETUPS_KEPT) this.#drawn.clear();
    const key = JSON.stringify([setup.seats, setup.options]);
    this.#setup = setup;
    this.#novelty = this.#drawn.get(key) ?? new Novelty(this.#subject);
    this.#drawn.set(key, this.#novelty);
    return this.#novelty;
  }
}
