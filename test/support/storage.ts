import { savesIn } from "../../src/arcade/saves.ts";
import { RecordStorage } from "../../src/store/record-storage.ts";

/** Records in memory. Writing fails in the folders that `full` names. */
export function openStorage() {
  const folders = {};
  const full = new Set();
  const storage = new RecordStorage((name) => {
    const texts = new Map();
    folders[name] = texts;
    return {
      ids: () => [...texts.keys()],
      read: (id, parse) => parse(texts.get(id)),
      write: (id, text) => !full.has(name) && Boolean(texts.set(id, text)),
      remove: (id) => texts.delete(id),
    };
  });
  const scores = () => Array.from(savesIn(storage), ({ replay }) => replay.ending.figures.score);
  return { storage, folders, full, savedScores: scores };
}
