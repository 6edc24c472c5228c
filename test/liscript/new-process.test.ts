// Within one process, the library and the interned names are shared, which could hide what is not stored.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";
import { LACKS_SHARED, NEEDS_SHARED, sharedPath } from "../support/shared.ts";
import { jsonLines } from "./support/machine.ts";

const ONE_TURN = `
import { readFileSync } from "node:fs";
import { Liscript } from "playfold/liscript";

const { sources, saved, input, seed } = JSON.parse(readFileSync(0, "utf8"));
const { liscript, readings } = saved
  ? Liscript.restore(saved, { seed })
  : { liscript: new Liscript({ seed }) };
let result = await readings?.[0].resume(input);
for (const source of sources ?? []) result = await liscript.evaluate(source);
const { status, output, text, error } = result;
const next = status === "reading" ? liscript.save([result]) : undefined;
console.log(JSON.stringify({ output, value: text, error, saved: next }));
`;

function inNewProcess(request) {
  const options = {
    cwd: ROOT,
    input: JSON.stringify(request),
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  };
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", ONE_TURN], options),
  );
}

/** Each input goes to a process that knows only the stored text. */
function play(sources, inputs, seed) {
  let turn = inNewProcess({ sources, seed });
  let { output } = turn;
  for (const input of inputs) {
    if (!turn.saved) break;
    turn = inNewProcess({ saved: turn.saved, input, seed });
    output += turn.output;
  }
  return { ...turn, output };
}

test("closures, sharing, the library's frames and hot code go on in a new process", () => {
  const source = `
    (defn account (total) list (lambda (n) (set! total (+ total n)) total) (lambda () begin total))
    (match (account 0) '(add balance))
    (def kept-map map tree (ntimes 500 (lambda (x) cons x x nil) 0))
    (def dice (java (class "java.util.Random") "new" 42))
    (defn turn (n) (add (cond (= (mod n 10000) 0) (read n "? ") 0)))
    (def totals (map turn (list-from-to 1 20000)))
    (list (last totals) (balance) (eq? kept-map map) (eq? (car tree) (cadr tree)) (java dice "nextInt" 100))`;
  expect(play([source], ["40", "2"])).toEqual({
    output: "10000? 20000? ",
    value: "(42 42 true true 30)",
  });
});

test.skipIf(LACKS_SHARED)(
  `the author's Labyrinth is played a process a move ${NEEDS_SHARED}`,
  () => {
    const original = (name) => readFileSync(sharedPath("liscript", name), "utf8");
    const { source, input, seed, output, value } = jsonLines(
      original("labyrinth-transcripts.jsonl"),
    )[0];
    expect(play([original("article-labyrinth.liscript"), source], input, seed)).toEqual({
      output,
      value,
    });
  },
);
