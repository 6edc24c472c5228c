// From a draft to its puzzles. It runs in a worker.
import { fingerprint } from "../../../../common/fingerprint.ts";
import { grouped } from "../../../../common/text.ts";
import { UserError } from "../../../../common/user-error.ts";
import { readCaptions } from "../../../../words/book/read-captions.ts";
import { type BatchSettings, makeBatch, planBatch } from "../../../../words/make/batch.ts";
import type { InputOptions, Lists, ReadyList } from "../../../../words/make/batch-inputs.ts";
import { Faults } from "../../../../words/make/faults.ts";
import { paperSize } from "../../../../words/sheet/paper.ts";
import { MAKE_LABELS } from "../labels.ts";
import type { Layout } from "../links/layout.ts";
import { stored } from "../links/stored-puzzle.ts";
import { readField, readOptionsOf } from "../reading.ts";
import { type Draft, gridSettingsOf, OWN_PAPER } from "./draft.ts";
import type { Made, SheetNews, SheetResults } from "./protocol.ts";
import { readCorrected } from "./reading-lists.ts";

type Tell = (news: SheetNews) => void;

/** A list that cannot be read must not keep the others' tables out of sight. */
function readLists({ lists }: Draft, options: InputOptions, tell: Tell): Lists {
  const faults = new Faults();
  const reads = lists.map((list, index) => {
    const name = lists.length > 1 ? list.name || `List ${index + 1}` : undefined;
    return /\S/.test(list.text)
      ? faults.attempt(() => readCorrected(list, name, options))
      : undefined;
  });
  tell({ tables: reads.map((read) => read?.table) });
  faults.throwAny();
  const all = reads.flatMap((read) => read?.lists ?? []);
  if (all.length === 0) throw new UserError("every word has been left out");
  return { title: reads.find((read) => read?.title)?.title, lists: all, notes: [] };
}

function layoutOf(draft: Draft, title = "", book = false): Layout {
  const { key, largePrint, noLabels, author } = draft;
  const paper = (draft.paper === OWN_PAPER ? draft.ownPaper.trim() : draft.paper) || "a4";
  readField(MAKE_LABELS.paper, paper, paperSize);
  const captions = readField(MAKE_LABELS.captions, draft.captions, () =>
    readCaptions(draft.captions),
  );
  return {
    title,
    book,
    paper,
    key,
    largePrint,
    noLabels,
    author,
    captions: { ...captions } as Layout["captions"],
  };
}

function freshlyMade(
  lists: readonly ReadyList[],
  settings: BatchSettings,
  tell: Tell,
): Omit<Made, "recipe"> {
  const { puzzles, notes } = makeBatch(lists, settings, ({ made, total }) => {
    if (total > 1) tell({ progress: `Made ${grouped(made)} of ${grouped(total)}…` });
  });
  return {
    puzzles: puzzles.map(stored),
    notes: notes.map(({ source, message }) => ({ source, message })),
  };
}

/** The `last` grids stay, unless their words or settings have changed. Throws a UserError. */
export function makeFromDraft(draft: Draft, last: Made, tell: Tell): SheetResults["make"] {
  const book = draft.book === "automatic" ? undefined : draft.book === "yes";
  const read = readLists(draft, { ...readOptionsOf(draft), book }, tell);
  const settings = gridSettingsOf(draft);
  const plan = planBatch(read, { ...settings, book, title: draft.title.trim() || undefined });
  const layout = layoutOf(draft, plan.title, plan.book);
  const recipe = fingerprint([
    settings,
    read.lists.map(({ words, settings, saved }) => [words, settings, saved]),
  ]);
  const { puzzles, notes } =
    recipe === last.recipe ? last : freshlyMade(read.lists, settings, tell);
  const titles = plan.parts.flatMap(({ title, count }) =>
    Array.from({ length: count }, () => title),
  );
  return {
    layout,
    notes: plan.notes,
    made: {
      recipe,
      notes,
      puzzles: puzzles.map((puzzle, index) => ({ ...puzzle, title: titles[index] })),
    },
  };
}
