import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const FOLDER = join(import.meta.dirname, "test");
const FILES = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".test.ts"));

const replacesGlobals = (name) =>
  /\bvi\.(mock|stub|spyOn|useFakeTimers|setSystemTime)/.test(
    readFileSync(join(FOLDER, name), "utf8"),
  );

// Starting a process and loading the source again for each file is a large part of the whole run,
// so only the files that replace modules, globals or the clock get a process of their own.
function project(name, isolate) {
  const files = FILES.filter((file) => replacesGlobals(file) === isolate);
  const include = files.map((file) => `test/${file.replaceAll("\\", "/")}`);
  return { extends: true, test: { name, isolate, include } };
}

export default defineConfig({
  test: {
    projects: [project("shared", false), project("isolated", true)],
    setupFiles: ["test/support/seed-properties.ts"],
    // Tests often wait for a process or a page, so a third worker keeps two cores busy.
    maxWorkers: 3,
    // Many tests start real processes, on machines that may be busy.
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
