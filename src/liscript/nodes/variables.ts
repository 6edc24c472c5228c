// Reading, making and changing variables whose names stand in the text.
import { failAt, PAUSED, postpone, type Result, saveFrame, settle } from "../machine/cpu.ts";
import { Node, type Site, Strict } from "../machine/node.ts";
import { define, type Scope } from "../machine/scope.ts";
import { warnOfUnboundAssignment } from "../machine/warnings.ts";
import { OK, type Value } from "../values/values.ts";
import { Binding } from "./binding.ts";

export class Name extends Node {
  readonly binding: Binding;

  constructor(site: Site, name: string) {
    super(site);
    this.binding = new Binding(name, site.context.code);
  }

  evaluate(scope: Scope): Value {
    return this.binding.get(scope);
  }
}

/** Its one child gives the value. */
abstract class Store extends Strict {
  readonly binding: Binding;

  constructor(site: Site, name: string, children: Node[]) {
    super(site, children);
    this.binding = new Binding(name, site.context.code);
  }

  abstract store(scope: Scope, value: Value): Result;

  override get usesScope(): boolean {
    return true;
  }

  override evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    const value = (this.children[0] as Node).evaluate(scope, depth - 1);
    return value === PAUSED ? saveFrame(0, this, scope) : this.store(scope, value);
  }

  finish(values: Value[], scope: Scope): Result {
    return this.store(scope, values[0] as Value);
  }
}

export class Define extends Store {
  store(scope: Scope, value: Value): Result {
    try {
      define(scope, this.binding.name, value, true);
    } catch (thrown) {
      return failAt(this, thrown);
    }
    return settle(OK);
  }
}

export class Assign extends Store {
  store(scope: Scope, value: Value): Result {
    try {
      return this.#finish(this.binding.set(scope, value));
    } catch (thrown) {
      return failAt(this, thrown);
    }
  }

  /** For when no scope has the name. */
  storeGlobally(value: Value): Result {
    try {
      return this.#finish(this.binding.setGlobal(value));
    } catch (thrown) {
      return failAt(this, thrown);
    }
  }

  #finish(isBound: boolean): Result {
    if (!isBound) warnOfUnboundAssignment(this.binding.name, this.context.code, this.place);
    return settle(OK);
  }
}
