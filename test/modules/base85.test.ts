import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase85, toBase85 } from "../../src/common/base85.ts";

const anyBytes = fc.oneof(fc.uint8Array(), fc.uint8Array({ min: 254 }), fc.uint8Array({ max: 1 }));

test("any bytes come back from base 85, which a page can hold without escapes", () => {
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      const text = toBase85(bytes);
      expect(fromBase85(text)).toEqual(bytes);
      expect(text).toHaveLength(Math.ceil((bytes.length * 5) / 4));
      expect(text).toMatch(/^[!#-;=-[\]-~]*$/);
    }),
  );
});
