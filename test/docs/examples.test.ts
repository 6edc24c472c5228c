import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { Liscript } from "../../src/hosts/embed/index.ts";
import { ROOT } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";

// A comment after `console.log` is what that line prints.
test.each(codeBlocks("authors/liscript-embedding.md", "js"))("embedding example %#", (example) => {
  const printed = [...example.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line);
  const options = { cwd: ROOT, encoding: "utf8", env: { NO_COLOR: "1" } };
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", example], options);
  expect(run).toMatchObject({ status: 0, stdout: printed.join(""), stderr: "" });
});

// Each block has an environment of its own, and `; gives X ;` is the written form of a line's value.
test.each(codeBlocks("authors/liscript.md", "lisp"))("reference example %#", async (example) => {
  const liscript = new Liscript({ edition: 2 });
  for (const line of example.trimEnd().split("\n")) {
    const [source, gives = '"OK"'] = line.split(/; gives (.*) ;/);
    const result = await liscript.evaluate(`(cons ${source} ())`);
    expect(result.text ?? result.error.message, source).toBe(`(${gives})`);
  }
});
