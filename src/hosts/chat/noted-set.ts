import type { Inbox } from "./transport.ts";

/** Names that a transport keeps in one note, so that they outlast a restart. */
export class NotedSet {
  readonly #inbox: Inbox;
  readonly #note: string;

  constructor(inbox: Inbox, note: string) {
    this.#inbox = inbox;
    this.#note = note;
  }

  all(): string[] {
    return JSON.parse(this.#inbox.recall(this.#note) ?? "[]");
  }

  add(names: readonly string[]): void {
    this.#keep([...new Set([...this.all(), ...names])]);
  }

  delete(name: string): void {
    const names = this.all();
    if (names.includes(name)) this.#keep(names.filter((other) => other !== name));
  }

  #keep(names: readonly string[]): void {
    this.#inbox.accept([], { [this.#note]: JSON.stringify(names) });
  }
}
