// Game data that a release exported, on today's player under qemu-arm.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildQemuHost } from "../numworks/support/emulator.ts";
import { scratchFolder } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { screensOf } from "./support/calculator.ts";
import { RELEASED, releasedJson } from "./support/files.ts";

const isSkipped = lacksProgram("qemu-arm") || lacksProgram("arm-none-eabi-gcc");

test.skipIf(isSkipped)("each game shows the same screens for the same keys", () => {
  const folder = scratchFolder();
  const calculator = { folder, emulate: buildQemuHost(folder) };
  const sittings = releasedJson("calculator/screens.json");
  expect(Object.keys(sittings)).toHaveLength(3);
  for (const [name, sitting] of Object.entries(sittings)) {
    const data = readFileSync(join(RELEASED, `calculator/${name}.bin`));
    expect(screensOf(data, sitting, calculator), name).toEqual(sitting.screens);
  }
});
