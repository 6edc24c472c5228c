// A match on the page's own thread, which waits among the unsaved ones if storage has no room for it.
import type { LocalPlan } from "../../../arcade/local-match.ts";
import type { Storage } from "../../../arcade/storage.ts";
import { type Start, unsaved, unsavedChanges } from "../matches.ts";
import { PacedMatch } from "./paced-match.ts";

export function connectTo({ newestRules, ...start }: Start, storage: Storage): PacedMatch {
  const stranded: LocalPlan["stranded"] = (match, outdatedSave) => {
    unsaved.add({ match, outdatedSave, newestRules });
    unsavedChanges.changed();
  };
  return new PacedMatch({ ...start, storage, stranded }, newestRules);
}
