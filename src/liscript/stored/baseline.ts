// Tells whether an environment still is as it was stored, without storing it again. Nearly all
// values are immutable, so it is enough to look at the few places that can change.

import type { Environment } from "../environment.ts";
import { extrasOf, FIRST_SLOT, type Scope } from "../machine/scope.ts";
import type { Thread } from "../threads/thread.ts";
import { HostObject } from "../values/values.ts";

/** What can change while it stays the same object. */
export type Container = Scope | HostObject;

function addContents(container: Container, state: unknown[]): void {
  if (container instanceof HostObject) for (const field of container.fields) state.push(field);
  else {
    for (let slot = FIRST_SLOT; slot < container.length; slot++) state.push(container[slot]);
    for (const [name, value] of extrasOf(container) ?? []) state.push(name, value);
  }
  state.push(container);
}

export class Baseline {
  readonly #environment: Environment;
  readonly #containers: readonly Container[];
  readonly #state: readonly unknown[];

  /** `containers` are all those in the stored form. */
  constructor(
    environment: Environment,
    threads: readonly Thread[],
    containers: readonly Container[],
  ) {
    this.#environment = environment;
    this.#containers = containers;
    this.#state = this.#stateWith(threads);
  }

  #stateWith(threads: readonly Thread[]): unknown[] {
    const { edition, randomState, globals } = this.#environment;
    const state: unknown[] = [edition, randomState];
    for (const thread of threads) state.push(thread, thread.inputs);
    for (const [name, value] of globals.definitions()) state.push(name, value);
    for (const container of this.#containers) addContents(container, state);
    return state;
  }

  /** Whether saving these threads would give what is stored already. */
  holdsFor(threads: readonly Thread[]): boolean {
    const state = this.#stateWith(threads);
    return (
      state.length === this.#state.length &&
      state.every((thing, index) => Object.is(thing, this.#state[index]))
    );
  }
}
