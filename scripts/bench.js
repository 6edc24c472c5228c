// Runs the benchmarks named on the command line, or all of them.
await import("./prepare.js");
const { readdirSync } = await import("node:fs");
const { build } = await import("rolldown");

await build({
  input: readdirSync("bench")
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `bench/${name}`),
  platform: "node",
  moduleTypes: { ".liscript": "text" },
  external: /^[@a-z][^:]*(?<!\.ts)$/,
  output: { dir: ".cache/bench", cleanDir: true },
});
await import("../.cache/bench/main.js");
