import fc from "fast-check";
import { expect, test } from "vitest";
import { restore } from "../../src/liscript/stored/restore.ts";
import { save } from "../../src/liscript/stored/save.ts";
import { Text } from "../../src/liscript/values/values.ts";
import { EMPTY_VECTOR, elementsOf, withElement } from "../../src/liscript/values/vectors.ts";
import { evaluate, MEGABYTE, optionsFor, shown } from "./support/machine.ts";

const reopened = (stored) => restore(JSON.parse(JSON.stringify(stored)), optionsFor()).environment;

test("a change to any version of a vector leaves all the others as they were", () => {
  const element = fc.oneof(fc.integer(), fc.constant(new Text("heavy")));
  const change = fc.record({ version: fc.nat(), index: fc.nat(), adds: fc.boolean(), element });
  const size = fc.constantFrom(0, 1, 31, 32, 33, 64, 1023, 1024, 1025);
  fc.assert(
    fc.property(size, fc.array(change, { minLength: 20, maxLength: 30 }), (length, changes) => {
      const array = Array.from({ length }, (_, index) => index);
      const vector = array.reduce((all, index) => withElement(all, index, index), EMPTY_VECTOR);
      const versions = [{ vector, array }];
      for (const { version, index, adds, element } of changes) {
        const from = versions.at(-1 - (version % Math.min(versions.length, 3)));
        const at = adds ? from.array.length : index % (from.array.length + 1);
        const changed = from.array.toSpliced(at, 1, element);
        versions.push({ vector: withElement(from.vector, at, element), array: changed });
      }
      return versions.every(({ vector, array }) => {
        const elements = [...elementsOf(vector)];
        return elements.length === array.length && elements.every((x, at) => x === array[at]);
      });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("an element that has been replaced takes no memory", () => {
  const source = `(defn large () replicate 12000 0)
    (defn emptied (n) vector-set 3 0 (vector-set 50 1 (vector-set 3 (large) (list->vector (replicate 99 n)))))
    (length (map emptied (list-from-to 1 20)))`;
  expect(shown(source, { memoryBytes: 2 * MEGABYTE })).toBe("20");
});

test("a vector that was being changed goes on from its stored form", () => {
  const { environment } = evaluate(
    "(def v (vector-set 40 'x (list->vector (list-from-to 0 1023))))",
  );
  const source = "(def w (vector-push 'y v)) (map (lambda (at) vector-ref at w) '(0 40 1023 1024))";
  expect(shown(source, { environment: reopened(save(environment, [])) })).toBe("(0 x 1023 y)");
});

test("vectors that were stored as search trees open, and still share what they shared", () => {
  // Version 1 stored a vector just as it stored a dict from the indices.
  const { environment } = evaluate(`(def none (dict))
    (def first (foldl (lambda (n all) dict-set n n all) none (list-from-to 0 1999)))
    (def all (foldl (lambda (n all) cons (dict-set (* n 19) 'x (car all)) all) (list first) (list-from-to 1 100)))`);
  const stored = save(environment, []);
  const rows = stored.rows.map(([kind, ...cells]) => [kind === "dict" ? "vector" : kind, ...cells]);
  const opened = reopened({ ...stored, version: 1, rows });
  const source = `(def expected (foldl (lambda (n all) cons (vector-set (* n 19) 'x (car all)) all)
      (list (list->vector (list-from-to 0 1999))) (list-from-to 1 100)))
    (list none (eq? all expected))`;
  const chunks = save(opened, []).rows.filter(([kind]) => kind === "chunk");
  expect(shown(source, { environment: opened })).toBe("((vector) true)");
  // The first has 66 chunks, and each change needs one on each of three levels.
  expect(chunks.length).toBeLessThanOrEqual(1 + 66 + 100 * 3);
});
