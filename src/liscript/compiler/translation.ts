import type { Assumption } from "../machine/assumptions.ts";
import type { Code } from "../machine/code.ts";
import { START } from "../machine/cpu.ts";
import type { Expansion } from "../machine/expansion.ts";
import type { HotSpot } from "../machine/hot-spot.ts";
import type { Node } from "../machine/node.ts";
import { isDeep } from "../machine/scope.ts";
import type { Value } from "../values/values.ts";
import { Activation, type Outer } from "./activation.ts";
import { Flow } from "./flow.ts";
import { NEVER, type Operand, type Type } from "./operand.ts";
import { type Pending, PointPlanner } from "./points.ts";
import type { Typing } from "./typing.ts";
import type { Point } from "./unwind.ts";

/** Thrown to abandon the attempt. With `isWorthRetrying`, something has been learnt that changes the next. */
export class Abandoned {
  readonly isWorthRetrying: boolean;

  constructor(isWorthRetrying: boolean) {
    this.isWorthRetrying = isWorthRetrying;
  }
}

const MOST_NODES = 3000;
const MOST_NESTING = 120;
const MOST_VALUES_PASSED = 100_000;

/** What the parts of compiling take, with V8's share, in the units of a CompilingBudget. */
const WORK = { attempt: 1000, node: 10, valuePassed: 0.5, valueHeld: 0.01 } as const;

/** The work of one attempt to compile, over all its translations. */
export class Attempt {
  work: number = WORK.attempt;
  /** Whether the function has proved to call itself last by way of others. */
  needsTrail = false;
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** Every pause must know of the trail, so the translation begins again if it had none. */
  requireTrail(): void {
    if (this.needsTrail) return;
    this.needsTrail = true;
    throw new Abandoned(true);
  }

  add(work: number): void {
    this.work += work;
    if (this.work > this.#most) throw new Abandoned(false);
  }
}

/** A place from which the interpreter can go on: a node's step, and the value that the step waits for. */
export interface Resumption {
  readonly node: Node;
  readonly step: number;
  readonly held?: readonly Operand[];
  readonly value?: Operand;
}

/** A function whose body is being translated as a loop. */
export interface FunctionLoop {
  readonly code: Code;
  /** How much was pending when the body began. */
  readonly pending: number;
  /** Whether the loop can go round on those arguments, after those calls of other functions. */
  takes(args: readonly Operand[], calls: readonly Node[]): boolean;
  again(parent: string, args: readonly Operand[], calls: readonly Node[]): Operand;
}

export type NodeTranslator = (node: Node, translation: Translation) => Operand;

export class Translation {
  readonly spot: HotSpot;
  readonly typing: Typing;
  readonly flow = new Flow();
  readonly assumptions = new Set<Assumption>();
  /** Outermost first. */
  readonly pending: Pending[] = [];
  /** The macros that repeat themselves and are being translated, with how to go round again. */
  readonly repeating = new Map<Expansion, { readonly pending: number; again(): Operand }>();
  /** Outermost first. */
  readonly functionLoops: FunctionLoop[] = [];
  nodes = 0;
  /** All pauses share one call of `unwind`, since V8 optimises anew whenever a call first runs. */
  pauseArguments = 0;
  /** Bare numbers have variables of their own on the way there, or V8 would box them at every turn of a loop. */
  barePauseArguments = 0;
  /** Arguments take stack even if they are constants, and even in a call that is never made. */
  mostArguments = 0;
  /** Outermost first. */
  readonly activations: Activation[] = [];
  #nesting = 0;
  #valuesPassed = 0;
  readonly #translateNode: NodeTranslator;
  readonly attempt: Attempt;

  constructor(spot: HotSpot, typing: Typing, translateNode: NodeTranslator, attempt: Attempt) {
    this.attempt = attempt;
    this.spot = spot;
    this.typing = typing;
    this.#translateNode = translateNode;
  }

  get activation(): Activation {
    return this.activations.at(-1) as Activation;
  }

  name(thing: unknown): string {
    return this.flow.writer.name(thing);
  }

  constant(value: Value): Operand {
    return this.flow.writer.constant(value);
  }

  noteArguments(count: number): void {
    this.mostArguments = Math.max(this.mostArguments, count);
  }

  /** Nothing in the library changes, and it must not keep an environment's code alive. */
  assume(assumption: Assumption, { globals }: Code): void {
    if (globals === this.spot.code.globals) this.assumptions.add(assumption);
  }

  /** For a node whose value is that of the node being translated. */
  translate(node: Node): Operand {
    if (this.flow.knowledge.isUnreachable) return NEVER;
    if (++this.nodes > MOST_NODES || ++this.#nesting > MOST_NESTING) throw new Abandoned(false);
    this.attempt.add(WORK.node + this.activation.variables.size * WORK.valuePassed);
    const operand = this.#translateNode(node, this);
    this.#nesting--;
    return this.flow.knowledge.of(operand);
  }

  /** While `work` runs, the interpreter would be at that step of that node. */
  during<Result>({ node, step, held = [] }: Resumption, work: () => Result): Result {
    return this.whilePending({ node, step, held, activation: this.activation }, work);
  }

  whilePending<Result>(pending: Pending, work: () => Result): Result {
    this.pending.push(pending);
    const result = work();
    this.pending.pop();
    return result;
  }

  /** Evaluates the children in order, from the first that `before` does not already stand for. */
  translateAll(node: Node, children: readonly Node[], before: readonly Operand[] = []): Operand[] {
    const operands = [...before];
    for (const child of children.slice(before.length)) {
      this.attempt.add(operands.length * WORK.valueHeld);
      operands.push(
        this.during({ node, step: operands.length, held: [...operands] }, () =>
          this.translate(child),
        ),
      );
    }
    return operands.map((operand) => this.flow.knowledge.of(operand));
  }

  inside(
    code: Code,
    outer: Outer,
    spot: HotSpot,
    work: (activation: Activation) => Operand,
  ): Operand {
    if (code.family.hasExtras || isDeep(code)) throw new Abandoned(false);
    this.assume(code.family, code);
    const activation = new Activation({ code, outer, spot }, this.activations.at(-1), this);
    this.activations.push(activation);
    const operand = work(activation);
    this.activations.pop();
    activation.end();
    return operand;
  }

  /** The name of the current scope, for what cannot do without one. */
  scope(): string {
    const { spot, scope } = this.activation;
    if (spot.needsScope) return scope as string;
    spot.needsScope = true;
    throw new Abandoned(true);
  }

  /** Gives the statement that stops here. */
  #stop(cause: Point["cause"], value?: Operand): string {
    const planner = new PointPlanner();
    // Frames outside a loop refer to its scope too.
    const [outermost] = this.activations;
    if (outermost && this.spot.subject !== this.spot.code) planner.include(outermost);
    const point = planner.plan(cause, this.spot, this.pending, value);
    const values = planner.passed.length + planner.bare.length + this.pending.length;
    this.#valuesPassed += values;
    this.attempt.add(values * WORK.valuePassed);
    if (this.#valuesPassed > MOST_VALUES_PASSED) throw new Abandoned(false);
    const args = [this.name(point), ...planner.passed];
    const { bare } = planner;
    this.noteArguments(args.length + bare.length);
    if (cause === "exit") return `return unwind(${[...args, ...bare.toReversed()].join(", ")})`;
    this.barePauseArguments = Math.max(this.barePauseArguments, bare.length);
    this.pauseArguments = Math.max(this.pauseArguments, args.length);
    const assignments = [
      ...args.map((arg, index) => `a${index} = ${arg}`),
      ...bare.map((number, index) => `d${index} = ${number}`),
    ];
    return `${assignments.join("; ")}; break running`;
  }

  /** Hands over to the interpreter, and has this code discarded. */
  exit(resumption: Resumption): Operand {
    return this.pause("exit", resumption);
  }

  exitBefore(node: Node): Operand {
    return this.exit({ node, step: START });
  }

  exitIf(condition: string, resumption: Resumption): void {
    this.flow.when(condition, () => this.exit(resumption));
  }

  /** Pays, and pauses if the fuel has run out. */
  checkpoint(cost: number, resumption: Resumption): void {
    const condition = `(meter.fuel -= ${cost}) < 0`;
    this.flow.leaveIf(condition, () => this.during(resumption, () => this.#stop("checkpoint")));
  }

  /** For an expression that may give PAUSED. */
  await(expression: string, type: Type = "any"): Operand {
    const result = this.flow.compute(expression, type);
    this.flow.leaveIf(`${result.code} === undefined`, () => this.#stop("passing"));
    return result;
  }

  /** Stops here. What has paused first, if anything, has saved its own frames. */
  pause(cause: Point["cause"], resumption?: Resumption): Operand {
    if (this.flow.knowledge.isUnreachable) return NEVER;
    const stop = (): string => this.#stop(cause, resumption?.value);
    return this.flow.leave(resumption ? this.during(resumption, stop) : stop());
  }

  /** If there is no room for it, the interpreter goes on from `otherwise`, and allocates it itself. */
  allocate(bytes: number, otherwise: Resumption): void {
    this.flow.leaveIf(`meter.room < ${bytes}`, () =>
      this.during(otherwise, () => this.#stop("memory", otherwise.value)),
    );
    this.flow.do(`meter.room -= ${bytes}`);
  }
}

/** The place at which the node has evaluated those operands, and is about to use them. */
export function having(node: Node, operands: readonly Operand[]): Resumption {
  const value = operands.at(-1);
  if (!value) return { node, step: START };
  return { node, step: operands.length - 1, held: operands.slice(0, -1), value };
}
