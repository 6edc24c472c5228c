// Ends a run by saying which tests were skipped for want of other people's files.
import { relative } from "node:path";
import { LACKS_SHARED, NEEDS_SHARED, SHARED_FOLDER } from "./shared.ts";

const RULE = "=".repeat(80);

function skippedIn(module) {
  const file = relative(process.cwd(), module.moduleId);
  return [...module.children.allTests("skipped")]
    .filter(({ fullName }) => fullName.includes(NEEDS_SHARED))
    .map(({ fullName }) => `  ${file}: ${fullName.replace(` ${NEEDS_SHARED}`, "")}`);
}

export class SkippedReport {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap(skippedIn).sort();
    if (!LACKS_SHARED || skipped.length === 0) return;
    const lines = [
      RULE,
      `NOT TESTED: there is no folder ${SHARED_FOLDER}.`,
      "These tests read other people's files from it, and were skipped:",
      ...skipped,
      "If the folder is elsewhere, name it in PLAYFOLD_SHARED.",
      RULE,
    ];
    process.stderr.write(`${lines.join("\n")}\n`);
  }
}
