import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";
import { LACKS_SHARED, NEEDS_SHARED, sharedPath } from "../support/shared.ts";
import { evaluate, jsonLines, newEnvironment } from "./support/machine.ts";
import { WAYS_TO_RUN } from "./support/ways.ts";

const CASES = jsonLines(
  readFileSync(join(ROOT, "test/fixtures/liscript-conformance.jsonl"), "utf8"),
);

function expectToConform(result, { id, error, output, value }) {
  if (error) expect(result.error, id).toBeDefined();
  else
    expect({ id, output: result.output, value: result.value, error: result.error }).toEqual({
      id,
      output,
      value,
    });
}

test.each(WAYS_TO_RUN)("the cases measured on the original pass, $name", ({ name, ...way }) => {
  expect(CASES).toHaveLength(300);
  for (const each of CASES)
    expectToConform(evaluate(each.source, { input: each.input, ...way }), each);
});

describe.skipIf(LACKS_SHARED)(`the author's Labyrinth ${NEEDS_SHARED}`, () => {
  const original = (name) => readFileSync(sharedPath("liscript", name), "utf8");

  test.each(WAYS_TO_RUN)("gives its transcripts, $name", ({ name, ...way }) => {
    const transcripts = jsonLines(original("labyrinth-transcripts.jsonl"));
    expect(transcripts.length).toBeGreaterThanOrEqual(6);
    for (const each of transcripts) {
      const options = { ...way, seed: each.seed };
      const environment = newEnvironment(options);
      expect(evaluate(original("article-labyrinth.liscript"), { environment }).warnings).toEqual(
        [],
      );
      const result = evaluate(each.source, { ...options, environment, input: each.input });
      expectToConform(result, each);
      expect(result.warnings).toEqual([]);
    }
  });
});
