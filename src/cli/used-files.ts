// The files that a Liscript file uses, read from beside it.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "../common/decode.ts";
import { Fault } from "../liscript/extending.ts";
import { plainReport, type Report } from "../liscript/running.ts";
import { type Edition, packUses, type Source, UseFault } from "../liscript/tooling.ts";
import { describeFileError } from "../store/file-error.ts";

const MOST_MEGABYTES = 8;

function readBytes(path: string): Buffer {
  try {
    // What is used ends up in replays and exports, so a link must not bring in some other kind of file.
    if (!realpathSync(path).endsWith(".liscript"))
      throw new Fault("it is a link to a file that is not Liscript");
    const facts = statSync(path);
    if (!facts.isFile()) throw new Fault("it is not a file");
    if (facts.size > MOST_MEGABYTES * 2 ** 20)
      throw new Fault(`it is larger than the limit of ${MOST_MEGABYTES} MB`);
    return readFileSync(path);
  } catch (thrown) {
    throw thrown instanceof Fault ? thrown : new Fault(describeFileError(thrown));
  }
}

function readText(path: string): string {
  const decoded = decodeText(readBytes(path), "utf-8");
  if ("text" in decoded) return decoded.text;
  throw new Fault(`its line ${decoded.badLine} is not UTF-8 text`);
}

export interface Packing {
  /** The source's edition unless it has a mark. */
  readonly edition?: Edition | undefined;
  /** Is told each path before that is read, also if there is no such file. */
  onFile?(path: string): void;
}

/**
 * The source's text with the files that it uses, or the report of a use that cannot be followed.
 * A source whose name has no folder, such as standard input, uses those in the current one.
 */
export function withUsedFiles(source: Source, { edition, onFile }: Packing = {}): string | Report {
  const readBeside = (relative: string): string => {
    const path = join(dirname(source.name), relative);
    onFile?.(path);
    return readText(path);
  };
  try {
    return packUses(source, readBeside, edition);
  } catch (thrown) {
    if (thrown instanceof UseFault) return plainReport(thrown, thrown.position);
    throw thrown;
  }
}
