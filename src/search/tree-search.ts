// Monte Carlo tree search. It tries plays, finishes each game at random, and spends more of its work
// on the plays that have done well. What it can prove, it plays perfectly.
import type { Action, Seat } from "../kernel/game.ts";
import type { Lookahead } from "../kernel/lookahead.ts";
import type { Rng } from "../kernel/rng.ts";
import { pacerFor } from "./lookahead.ts";
import { keyOf, type Play, playsFrom, randomStep } from "./turns.ts";

/** By seat, from 0 for a loss to 1 for a win. */
type Rewards = readonly number[];

interface Position {
  readonly node: unknown;
  readonly seat: Seat;
  visits: number;
  choices?: Choice[];
  /** How the game ends from here, if that is certain, and after how many more turns. */
  proof?: { readonly rewards: Rewards; readonly turns: number };
}

interface Choice {
  readonly play: Play;
  visits: number;
  /** For the seat that makes it. */
  total: number;
  /** Where it leads; or, with chance, each place that it has led to, by its key. */
  readonly next: Position | Map<number | undefined, Position>;
}

/** What a search has learnt of one play. */
export interface Appraisal {
  readonly actions: readonly Action[];
  readonly visits: number;
  /** The mean reward, or the certain one. */
  readonly reward: number;
  /** Only if the reward is certain: the turns that then remain. */
  readonly turnsLeft?: number;
}

export interface TreePlan {
  readonly seats: number;
  readonly seat: Seat;
  /** As a Lookahead counts it. The turn's own plays are tried even if they take more. */
  readonly work: number;
  /** See `playsFrom`. */
  readonly joinsActions: boolean;
  /** Every play is wanted with its reward, so the search goes on after it has found a sure win. */
  readonly triesAll?: boolean;
  readonly rng: Rng;
}

/** How much an untried play is worth, against a good one. */
const EXPLORATION = 0.9;
const DRAW = 0.5;
/** For looking at the answers to each play, which comes before all else. */
const MOST_WORK_OF_GLANCE = 1_000_000;
/** For making sure that the chosen play does not lose at once, in a game where that glance fell short. */
const MOST_WORK_OF_LAST_LOOK = 10_000_000;
/** A random game that has not ended by then is judged by its scores. */
const MOST_STEPS_IN_PLAYOUT = 400;
const MOST_STEPS_ALONE = 30;
/** An iteration that meets only what is known costs the game no work, and must still count. */
const WORK_OF_VISIT = 20;

/** As `Math.log`, roughly, but the same in every JavaScript engine, so that a seed repeats everywhere. */
function logarithm(count: number): number {
  const whole = 31 - Math.clz32(count);
  return (whole + count / 2 ** whole - 1) * Math.LN2;
}

/** Of plays whose end is not certain, the one that was tried most is the best. */
export function promiseOf({ visits, reward }: Appraisal): number {
  return visits + reward;
}

function proofOf({ next }: Choice): Position["proof"] {
  return next instanceof Map ? undefined : next.proof;
}

class TreeSearch {
  readonly #game: Lookahead;
  readonly #plan: TreePlan;
  readonly #root: Position;
  readonly #isSliceOver: () => boolean;
  readonly #scoreAtRoot: number;
  /** The most that a random game has scored, in a game for one. */
  #greatestGain = 1;
  #ownWork = 0;

  constructor(game: Lookahead, node: unknown, plan: TreePlan) {
    this.#game = game;
    this.#plan = plan;
    this.#root = { node, seat: plan.seat, visits: 0 };
    this.#isSliceOver = pacerFor(game);
    this.#scoreAtRoot = game.score(node, plan.seat);
  }

  *search(): Generator<void, Appraisal[]> {
    const root = this.#root;
    const end = this.#game.work + this.#plan.work;
    const mostForGlance = this.#plan.triesAll
      ? end
      : Math.max(end, this.#game.work + MOST_WORK_OF_GLANCE);
    const choices = yield* this.#expand(root);
    // However little work is allowed, a play that loses at once should be seen.
    for (const { next } of root.proof ? [] : choices)
      if (!(next instanceof Map || next.proof) && this.#game.work < mostForGlance)
        yield* this.#expand(next);
    this.#prove(root);
    for (let round = 1; !root.proof && choices.length > 1; round++) {
      if (this.#game.work + this.#ownWork >= end) break;
      yield* this.#visit();
      if (round % 1000 === 0) yield;
    }
    if (!root.proof && !this.#plan.triesAll) yield* this.#lookBeforeLeaping(choices);
    return choices.map((choice) => this.#appraisalOf(choice));
  }

  #appraisalOf(choice: Choice): Appraisal {
    const { play, visits, total } = choice;
    const proof = proofOf(choice);
    const reward = proof?.rewards[this.#root.seat] ?? (visits > 0 ? total / visits : DRAW);
    return { actions: play.actions, visits, reward, turnsLeft: proof?.turns };
  }

  /** Goes through the plays, the most promising first, until one has no answer that wins at once. */
  *#lookBeforeLeaping(choices: readonly Choice[]): Generator<void> {
    const end = this.#game.work + MOST_WORK_OF_LAST_LOOK;
    const promise = (choice: Choice): number => promiseOf(this.#appraisalOf(choice));
    let threat: Play | undefined;
    for (const { next } of choices.toSorted((a, b) => promise(b) - promise(a))) {
      if (next instanceof Map || this.#game.work >= end) return;
      if (this.#isSliceOver()) yield;
      // The answer that beats one play mostly beats the others too, and is far quicker to try than all.
      if (threat && !next.proof) next.proof = this.#winBy(threat, next);
      if (!next.proof && !next.choices) yield* this.#expand(next);
      if (next.proof?.rewards[this.#root.seat] !== 0) return;
      threat = next.choices?.find(({ play }) => play.winners?.includes(next.seat))?.play ?? threat;
    }
  }

  /** Undefined unless these actions are taken there, draw no random number, and win. */
  #winBy({ actions }: Play, { node: start, seat }: Position): Position["proof"] {
    const game = this.#game;
    const { rng } = this.#plan;
    const chance = rng.state;
    let node = start;
    for (const action of actions) {
      node = game.step(node, action, seat, rng);
      if (node === undefined || rng.state !== chance) return undefined;
      const winners = game.winners(node);
      if (winners?.includes(seat)) return { rewards: this.#rewards(winners, node), turns: 1 };
      if (winners || game.turn(node) !== seat) return undefined;
    }
    return undefined;
  }

  #rewards(winners: readonly Seat[] | null, node: unknown): Rewards {
    const { seats } = this.#plan;
    if (winners?.length)
      return Array.from({ length: seats }, (_, seat) => Number(winners.includes(seat)));
    if (seats === 1) {
      const gain = Math.max(this.#game.score(node, 0) - this.#scoreAtRoot, 0);
      this.#greatestGain = Math.max(this.#greatestGain, gain);
      return [((winners ? 0 : DRAW) + gain / this.#greatestGain) / 2];
    }
    if (winners) return new Array<number>(seats).fill(DRAW);
    const scores = Array.from({ length: seats }, (_, seat) => this.#game.score(node, seat));
    const [least, most] = [Math.min(...scores), Math.max(...scores)];
    return scores.map((score) =>
      least === most ? DRAW : (1 + (2 * (score - least)) / (most - least)) / 4,
    );
  }

  #positionAt({ node, winners, turn }: Pick<Play, "node" | "winners" | "turn">): Position {
    const proof = winners ? { rewards: this.#rewards(winners, node), turns: 0 } : undefined;
    return { node, seat: turn, visits: 0, choices: undefined, proof };
  }

  *#expand(position: Position): Generator<void, Choice[]> {
    const { rng, joinsActions } = this.#plan;
    const options = { rng, joinsActions, isSliceOver: this.#isSliceOver };
    const plays = yield* playsFrom(this.#game, position.node, position.seat, options);
    position.choices = rng.shuffled(plays).map((play) => ({
      play,
      visits: 0,
      total: 0,
      next: play.hasChance ? new Map() : this.#positionAt(play),
    }));
    this.#prove(position);
    return position.choices;
  }

  /** A position is certain once the mover has a sure win, or every play is certain. */
  #prove(position: Position): void {
    const { choices = [], seat, node } = position;
    const needsAll = position === this.#root && this.#plan.triesAll;
    let best: Position["proof"];
    let isEachCertain = true;
    for (const choice of choices) {
      const proof = proofOf(choice);
      if (!proof) isEachCertain = false;
      else if (!best || isBetterProof(proof, best, seat)) best = proof;
    }
    if (choices.length === 0) position.proof = { rewards: this.#rewards([], node), turns: 0 };
    else if (best && (isEachCertain || (best.rewards[seat] === 1 && !needsAll)))
      position.proof = { rewards: best.rewards, turns: best.turns + 1 };
  }

  /** By the upper confidence bound. A play that is sure to lose is taken only if all are. */
  #choose({ choices = [], seat, visits }: Position): Choice {
    const curiosity = EXPLORATION * Math.sqrt(logarithm(visits + 1));
    let best = choices[0] as Choice;
    let bestBound = -Infinity;
    for (const choice of choices) {
      const certain = proofOf(choice)?.rewards[seat];
      if (certain === 0) continue;
      if (choice.visits === 0) return choice;
      const bound = certain ?? choice.total / choice.visits + curiosity / Math.sqrt(choice.visits);
      if (bound > bestBound) [best, bestBound] = [choice, bound];
    }
    return best;
  }

  /** A play with chance is made again, with the search's own random numbers. */
  #follow(from: Position, { play, next }: Choice): Position {
    if (!(next instanceof Map)) return next;
    const game = this.#game;
    let { node } = from;
    for (const action of play.actions) {
      const after = game.step(node, action, from.seat, this.#plan.rng);
      if (after !== undefined) node = after;
    }
    const key = keyOf(game, node);
    const known = next.get(key);
    if (known) return known;
    const winners = game.winners(node);
    const position = this.#positionAt({
      node,
      winners,
      turn: winners ? from.seat : game.turn(node),
    });
    next.set(key, position);
    return position;
  }

  *#visit(): Generator<void> {
    const way: [Position, Choice][] = [];
    let position = this.#root;
    // A position is expanded at its second visit, since most never get one.
    while (!position.proof && (position.choices || position.visits > 0)) {
      if (!position.choices) yield* this.#expand(position);
      if (position.proof) break;
      const choice = this.#choose(position);
      way.push([position, choice]);
      position = this.#follow(position, choice);
      this.#ownWork += WORK_OF_VISIT;
      if (position.visits === 0) break;
    }
    const rewards = position.proof?.rewards ?? (yield* this.#playOut(position));
    position.visits++;
    for (const [earlier, choice] of way.reverse()) {
      earlier.visits++;
      choice.visits++;
      choice.total += rewards[earlier.seat] as number;
      if (proofOf(choice)) this.#prove(earlier);
    }
  }

  *#playOut(from: Position): Generator<void, Rewards> {
    const game = this.#game;
    const { rng, seats } = this.#plan;
    let { node, seat } = from;
    for (let left = seats === 1 ? MOST_STEPS_ALONE : MOST_STEPS_IN_PLAYOUT; left > 0; left--) {
      const step = yield* randomStep(game, node, seat, rng, this.#isSliceOver);
      if (!step) break;
      node = step.node;
      const winners = game.winners(node);
      if (winners) return this.#rewards(winners, node);
      seat = game.turn(node);
    }
    return this.#rewards(null, node);
  }
}

/** A win is better the sooner it comes, and anything else the later. */
function isBetterProof(
  a: NonNullable<Position["proof"]>,
  b: NonNullable<Position["proof"]>,
  seat: Seat,
): boolean {
  const [reward, other] = [a.rewards[seat] as number, b.rewards[seat] as number];
  if (reward !== other) return reward > other;
  return reward === 1 ? a.turns < b.turns : a.turns > b.turns;
}

/** The seat's plays from that node. It yields every millisecond or so. */
export function appraise(
  game: Lookahead,
  node: unknown,
  plan: TreePlan,
): Generator<void, Appraisal[]> {
  return new TreeSearch(game, node, plan).search();
}
