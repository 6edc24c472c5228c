// What `--record FILE` does.

import { UserError } from "../../common/user-error.ts";
import type { Match } from "../../kernel/match.ts";
import { recordMatch } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import { checkWritable, unusedPath, writeOutputFile } from "../../store/output-file.ts";

/** Gives a function that records a match and says where. Later matches get numbered files. */
export function createRecorder(path: string, inputs: readonly string[]): (match: Match) => string {
  if (path === "-") throw new UserError("--record needs a file's name");
  checkWritable(path, inputs);
  let isFirst = true;
  return (match) => {
    const target = isFirst ? path : unusedPath(path);
    isFirst = false;
    writeOutputFile(target, writeReplay(recordMatch(match)));
    return target;
  };
}
