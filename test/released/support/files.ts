import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/cli.ts";

export const RELEASED = join(ROOT, "test/fixtures/621ed8f");

export const releasedText = (path) => readFileSync(join(RELEASED, path), "utf8");
export const releasedJson = (path) => JSON.parse(releasedText(path));

/** The files in and under a folder that have this ending, without it. There must be some. */
export function releasedNames(folder, ending) {
  const files = readdirSync(join(RELEASED, folder), { recursive: true }).filter((file) =>
    file.endsWith(ending),
  );
  if (files.length === 0) throw new Error(`${folder} has no ${ending} file`);
  return files.map((file) => file.slice(0, -ending.length)).sort();
}
