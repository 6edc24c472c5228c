// Scores and saves in the browser's storage, in the same form as on disk.
import type { JSX } from "preact";
import { NewerFormatError } from "../common/checked-data.ts";
import { UserError } from "../common/user-error.ts";
import { Observable, useChanges } from "../hosts/web/observable.ts";
import { RecordStorage, type Records } from "../store/record-storage.ts";

const troubles = new Observable();
let latestTrouble = "";

function report(trouble: string): void {
  latestTrouble = trouble;
  troubles.changed();
}

const NO_ROOM = "This browser's storage is full or switched off, so scores and games are not kept.";

/** A browser may forbid storage, and it may be full. */
function attempt<T>(act: () => T): T | null {
  try {
    return act();
  } catch {
    report(NO_ROOM);
    return null;
  }
}

/** A change that works shows that there is room again, or makes some. */
function change(act: () => void): boolean {
  const hasWorked = attempt(act) !== null;
  if (hasWorked && latestTrouble === NO_ROOM) report("");
  return hasWorked;
}

/** One item for each record, so that open tabs never overwrite each other's. */
function recordsNamed(name: string): Records {
  const prefix = `playfold/${name}/`;
  const records: Records = {
    ids: () =>
      (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
        key.startsWith(prefix) ? key.slice(prefix.length) : [],
      ),
    read(id, parse) {
      const text = attempt(() => localStorage.getItem(prefix + id));
      try {
        return text === null ? null : parse(text);
      } catch (error) {
        if (error instanceof NewerFormatError) report(error.message);
        else if (error instanceof UserError) records.setAside(id, error.message);
        else throw error;
        return null;
      }
    },
    write: (id, text) => change(() => localStorage.setItem(prefix + id, text)),
    remove: (id) => void change(() => localStorage.removeItem(prefix + id)),
    setAside(id, reason) {
      const text = attempt(() => localStorage.getItem(prefix + id));
      if (text !== null && recordsNamed(`damaged-${name}`).write(id, text)) records.remove(id);
      report(`A damaged record was set aside: ${reason}`);
    },
  };
  return records;
}

export const storage = new RecordStorage(recordsNamed);

export function StorageTrouble(): JSX.Element | null {
  useChanges(troubles);
  return latestTrouble ? (
    <p class="error status" role="alert">
      {latestTrouble}
    </p>
  ) : null;
}
