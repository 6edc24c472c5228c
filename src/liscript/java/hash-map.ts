// java.util.HashMap, whose keys are compared as `eq?` compares them.

import { orderOf } from "../values/equal.ts";
import { isFunction } from "../values/kinds.ts";
import { allocate, BYTES, meter, spend } from "../values/meter.ts";
import { find, withEntry } from "../values/tree.ts";
import { Dict, HostClass, HostObject, OK, sizeOf, type Value } from "../values/values.ts";
import { instanceOf } from "./reflection.ts";

// The first field is a dict. Keys that equal only themselves have no order, so they and their values follow it in turn.

function hasIdentity(key: Value): boolean {
  return isFunction(key) || (key instanceof HostObject && !key.type.isValue);
}

/** Where its value is, or would go. */
function fieldFor({ fields }: HostObject, key: Value): number {
  let index = 1;
  while (index < fields.length && fields[index] !== key) index += 2;
  spend(index / meter.prices.identityKeysPerStep);
  return index + 1;
}

function get(map: HostObject, key: Value): Value {
  const value = hasIdentity(key)
    ? map.fields[fieldFor(map, key)]
    : find((map.fields[0] as Dict).tree, orderOf(key))?.value;
  return value === undefined ? OK : value;
}

function put(map: HostObject, key: Value, value: Value): Value {
  const old = get(map, key);
  if (hasIdentity(key)) {
    allocate(2 * BYTES.word);
    map.fields.splice(fieldFor(map, key) - 1, 2, key, value);
  } else
    map.fields[0] = new Dict(
      withEntry((map.fields[0] as Dict).tree, { order: orderOf(key), key, value }),
    );
  return old;
}

export const HASH_MAP = new HostClass({
  name: "java.util.HashMap",
  statics: { "new/0": (type) => instanceOf(type, [new Dict(null)]) },
  methods: {
    "get/1": (self, [key = null]) => get(self, key),
    "put/2": (self, [key = null, value = null]) => put(self, key, value),
    "size/0": ({ fields }) => sizeOf((fields[0] as Dict).tree) + (fields.length - 1) / 2,
  },
});
