// An edition fixes the names that a source can see, what they mean, and the prices of fuel.
//
// In Liscript an unbound name stands for itself, so even a new name could change an old program.
// Whatever is added therefore says `since` which edition it exists, and older sources never see it.

export const EDITIONS = [1, 2] as const;

export type Edition = (typeof EDITIONS)[number];

/** The edition of every source that has no mark. */
export const FIRST_EDITION: Edition = 1;
export const NEWEST_EDITION = EDITIONS.at(-1) as Edition;

/** The first word of the line that asks for an edition, as in (edition 2). */
export const MARK_NAME = "edition";

export function isEdition(value: unknown): value is Edition {
  return EDITIONS.some((edition) => edition === value);
}

/** A name, a class, a word or a handler. */
export interface Introduced {
  /** The first edition that has it. Without this, all have it. */
  readonly since?: Edition;
}

export function existsIn(edition: Edition, { since = FIRST_EDITION }: Introduced): boolean {
  return since <= edition;
}

export type PerEdition<T> = Readonly<Record<Edition, T>>;

/** Calls `make` for each edition, oldest first. */
export function perEdition<T>(make: (edition: Edition) => T): PerEdition<T> {
  const table = {} as Record<Edition, T>;
  for (const edition of EDITIONS) table[edition] = make(edition);
  return table;
}

/** Changes, each under the edition that made it. A change holds in later editions too. */
export type Revisions<T> = Partial<PerEdition<T>>;

/** Goes on from a message that something is not there. */
export function describeNewer(
  since: Edition,
  advice = `add (edition ${since}) as the first line`,
): string {
  return `it came with edition ${since}: ${advice}`;
}
