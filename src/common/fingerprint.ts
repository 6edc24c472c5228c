import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A hash of JSON-like data, in 32 hexadecimal digits. The order of keys does not count. `replace`
 * is given each value within the data, and gives what is hashed in its place.
 */
export function fingerprint(data: unknown, replace = (value: unknown): unknown => value): string {
  const json = JSON.stringify(data, (_key, value) => withSortedKeys(replace(value)));
  return bytesToHex(sha256(utf8ToBytes(json))).slice(0, 32);
}
