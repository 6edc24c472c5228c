import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { SkippedReport } from "./test/support/skipped-report.ts";

const FOLDER = join(import.meta.dirname, "test");
const FILES = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".test.ts"));

const sourceOf = (name) => readFileSync(join(FOLDER, name), "utf8");
const replacesGlobals = (name) =>
  /\bvi\.(mock|stub|spyOn|useFakeTimers|setSystemTime)/.test(sourceOf(name));
const isOnlyLong = (name) => name.endsWith(".long.test.ts");
const hasSweep = (name) => sourceOf(name).includes("/sweep.ts");

// Starting a process and loading the source again for each file is a large part of the whole run,
// so only the files that replace modules, globals or the clock get a process of their own.
function project(name, isolate, isLong) {
  const files = FILES.filter((file) =>
    isLong ? isOnlyLong(file) || hasSweep(file) : !isOnlyLong(file),
  ).filter((file) => replacesGlobals(file) === isolate);
  const include = files.map((file) => `test/${file.replaceAll("\\", "/")}`);
  const env = { PLAYFOLD_LONG_TESTS: String(isLong) };
  return { extends: true, test: { name, isolate, include, env } };
}

const liscriptAsText = {
  name: "liscript-as-text",
  transform: (text, id) =>
    id.endsWith(".liscript") ? `export default ${JSON.stringify(text)};` : null,
};

export default defineConfig(({ mode }) => ({
  plugins: [liscriptAsText],
  test: {
    projects: [
      project("shared", false, mode === "long"),
      project("isolated", true, mode === "long"),
    ],
    setupFiles: ["test/support/seed-properties.ts"],
    reporters: ["default", new SkippedReport()],
    // Tests often wait for a process or a page, so a third worker keeps two cores busy.
    maxWorkers: 3,
    // These only end a test that hangs, so they are far beyond what a busy machine needs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
