// For a program that has Liscript files of its own to offer.
import { Fault } from "../../liscript/extending.ts";
import { formatError, plainReport } from "../../liscript/running.ts";
import { packUses, UseFault } from "../../liscript/tooling.ts";

/**
 * One text that holds the source and the files that it uses, for `evaluate` or `loadCartridge`.
 * `readFile` is given a path from the source's folder, such as `lib/art.liscript`, and gives that file's
 * text or undefined. `name` is for messages. Throws a RangeError for a `use` that cannot be followed.
 */
export function packFiles(
  source: string,
  readFile: (path: string) => string | undefined,
  name = "input",
): string {
  try {
    return packUses({ name, text: source }, (path) => {
      const text = readFile(path);
      if (typeof text === "string") return text;
      throw new Fault("there is no such file");
    });
  } catch (thrown) {
    if (!(thrown instanceof UseFault)) throw thrown;
    throw new RangeError(formatError(plainReport(thrown, thrown.position)));
  }
}
