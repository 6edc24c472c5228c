// What `export --to html` does.
import { readFileSync } from "node:fs";
import type { Cartridge } from "../../cartridge/cartridge.ts";
import { pageFor } from "../../hosts/web/exported-page.ts";
import { startMatch } from "../../kernel/match.ts";
import { checkWritable, writeOutputFile } from "../../store/output-file.ts";
import { ProgramFailed } from "../failure.ts";
import { packagePath } from "../package-files.ts";

const built = (name: string): string => readFileSync(packagePath(`dist/page/${name}`), "utf8");

export function exportTo(cartridge: Cartridge, path: string, output: string): string {
  const error = startMatch(cartridge, { seed: 1 }).outcome?.error;
  if (error !== undefined) throw new ProgramFailed(error);
  checkWritable(output, [path]);
  return writePage(output, pageFor(cartridge, built));
}

/** Gives a line for the user. */
export function writePage(output: string, page: string): string {
  writeOutputFile(output, page);
  return `Wrote ${output} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB). It plays in a browser, also offline.`;
}
