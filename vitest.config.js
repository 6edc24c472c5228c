import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // Tests often wait for a process or a page, so a third worker keeps two cores busy.
    maxWorkers: 3,
    // Many tests start real processes, on machines that may be busy.
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
