// Where the replay of a failed check goes.
import { existsSync, readFileSync, statSync } from "node:fs";
import { fingerprint } from "../../common/fingerprint.ts";
import { UserError } from "../../common/user-error.ts";
import type { Match } from "../../kernel/match.ts";
import { recordMatch } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import { writeOutputFile } from "../../store/output-file.ts";
import { shellWord } from "../shell-word.ts";

/** A check marks its own replay with a hash of the rest, so it knows one that nobody has changed since. */
const MARK = /^ {2}"writtenByCheck": "(\w+)",\n/m;
const MOST_BYTES = 50 * 2 ** 20;

function marked(replay: string): string {
  return replay.replace(/^ {2}"game"/m, `  "writtenByCheck": "${fingerprint(replay)}",\n$&`);
}

function isOwn(path: string): boolean {
  try {
    const file = statSync(path);
    const text = file.isFile() && file.size < MOST_BYTES ? readFileSync(path, "utf8") : "";
    return MARK.exec(text)?.[1] === fingerprint(text.replace(MARK, ""));
  } catch {
    return false;
  }
}

/** NAME-failure.json, or the first with a number that is free or holds an earlier check's replay. */
function ownPath(stem: string): string {
  for (let number = 1; ; number++) {
    const path = `${stem}-failure${number > 1 ? `-${number}` : ""}.json`;
    if (!existsSync(path) || isOwn(path)) return path;
  }
}

/**
 * Gives a line for the user, since a replay that cannot be written must not hide the game's error.
 * One that the user has named is theirs, and gets no mark.
 */
export function keepReplay(
  match: Match,
  { stem, record, replayFlags = "" }: { stem: string; record?: string; replayFlags?: string },
): string {
  try {
    const replay = writeReplay(recordMatch(match));
    const path = record ?? ownPath(stem);
    writeOutputFile(path, record === undefined ? marked(replay) : replay);
    return `To watch it: playfold replay ${shellWord(path)}${replayFlags}`;
  } catch (error) {
    if (error instanceof UserError) return `There is no replay to watch: ${error.message}`;
    throw error;
  }
}
