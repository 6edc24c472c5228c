import type { User } from "./messages.ts";
import type { KeptTexts } from "./stored-room.ts";

const MOST_TEXTS = 20;

/** Keeps one text for each user for a while, such as unfinished code. The oldest give way. */
export class TextsByUser {
  texts: KeptTexts;
  readonly #milliseconds: number;

  constructor(texts: KeptTexts, minutes: number) {
    this.texts = texts;
    this.#milliseconds = minutes * 60_000;
  }

  #fresh(now: number): KeptTexts {
    return this.texts.filter(({ time }) => now - time < this.#milliseconds);
  }

  has({ id }: User, now: number): boolean {
    return this.#fresh(now).some(({ user }) => user === id);
  }

  take({ id }: User, now: number): KeptTexts[number] | undefined {
    const fresh = this.#fresh(now);
    this.texts = fresh.filter(({ user }) => user !== id);
    return fresh.find(({ user }) => user === id);
  }

  put(user: User, text: string, now: number): void {
    this.take(user, now);
    this.texts = [...this.texts, { user: user.id, text, time: now }].slice(-MOST_TEXTS);
  }
}
