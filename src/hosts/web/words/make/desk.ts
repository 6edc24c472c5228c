// What the Make page keeps. Each is an item of its own, so that a large book cannot crowd out its list.
import * as v from "valibot";
import { Kept } from "../kept.ts";
import { DRAFT, type Draft, hasWords } from "./draft.ts";
import { EARLIER, MADE } from "./protocol.ts";

export const keptDraft = new Kept("draft", DRAFT);
export const keptMade = new Kept("made", MADE);
/** The work that was last replaced as a whole. */
export const keptEarlier = new Kept("earlier", EARLIER);

export function replaceDraft(changes: Partial<Draft>): void {
  if (hasWords(keptDraft.value))
    keptEarlier.change({ draft: keptDraft.value, made: keptMade.value });
  keptDraft.change(changes);
}

export function startAfresh(changes: Partial<Draft> = {}): void {
  replaceDraft({ ...v.parse(DRAFT, {}), ...changes });
}

/** The two change places, so this loses nothing either. */
export function bringBackEarlier(): void {
  const { draft, made } = keptEarlier.value;
  if (!draft) return;
  keptEarlier.change({ draft: undefined, made: undefined });
  replaceDraft(draft);
  if (made) keptMade.change(made);
}
