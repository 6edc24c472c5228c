// Checks that several declarations share.
import { isList, itemsOf, sketch, type Value } from "../../liscript/values.ts";
import type { Program } from "../program.ts";

export function wrong(program: Program, name: string, wanted: string): never {
  throw program.errorAbout(
    name,
    `${name} must be ${wanted}, but is ${sketch(program.handler(name) ?? null)}`,
  );
}

export function isCount(value: Value | undefined, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;
}

/** The items of a declared list, each as `read` gives it. Undefined if the cartridge has no such list. */
export function declaredList<Item>(
  program: Program,
  name: string,
  { most, example }: { readonly most: number; readonly example: string },
  read: (value: Value) => Item | undefined,
): Item[] | undefined {
  const list = program.handler(name);
  if (list === undefined) return undefined;
  const values = isList(list) ? itemsOf(list) : [];
  if (!isCount(values.length, most))
    wrong(program, name, `a list of 1 to ${most} items, as in ${example}`);
  return values.map((value) => {
    const item = read(value);
    if (item !== undefined) return item;
    throw program.errorAbout(name, `${name} cannot hold ${sketch(value)}; write ${example}`);
  });
}

export function refuseDuplicates(program: Program, name: string, names: readonly string[]): void {
  const twice = names.find((each, index) => names.indexOf(each) !== index);
  if (twice !== undefined) throw program.errorAbout(name, `${name} has ${twice} twice`);
}
