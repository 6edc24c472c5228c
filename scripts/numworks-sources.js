// The sources of the NumWorks player, and the hash that ties the built files to them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");

export const HASH_FILE = "device/numworks/built/sources.sha256";

/** Paths from the repository's root, in a fixed order. */
export function filesIn(folders, ending = "") {
  return folders.flatMap((folder) =>
    readdirSync(join(ROOT, "device/numworks", folder))
      .filter((name) => name.endsWith(ending))
      .sort()
      .map((name) => `device/numworks/${folder}/${name}`),
  );
}

export function sourceHash() {
  const hash = createHash("sha256");
  const recipe = ["scripts/build-numworks.js", "scripts/numworks-icon.js"];
  for (const path of [
    ...filesIn(["runtime", "machine", "picture", "player", "probe"]),
    ...recipe,
  ]) {
    const text = readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");
    hash.update(`${path}\0${text}\0`);
  }
  return hash.digest("hex");
}
