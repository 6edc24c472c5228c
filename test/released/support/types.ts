// Has TypeScript compare a record of an entry's declarations with those that are built today.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "../../support/cli.ts";

const EXPORT = /^export (?:declare )?(interface|type|class|function|const) (\w+)(?:<(.*?)>)?/gm;

// An optional member can go without harm to assignability, so `Names` compares the members' names,
// down through objects, lists, parameters and results.
const PRELUDE = `
type Fits<Wanted, Given extends Wanted> = Given;
type Names<T, Leaf> = NamesIn<NonNullable<T>, Leaf>;
type NamesIn<T, Leaf> = T extends (...parameters: infer Parameters) => infer Result
  ? { parameters: Members<Omit<Parameters, keyof unknown[]>, Leaf>; result: Names<Result, Leaf> }
  : T extends readonly (infer Item)[] | Promise<infer Item> ? { item: Names<Item, Leaf> }
  : T extends ReadonlyMap<unknown, unknown> | AbortSignal ? Leaf
  : T extends object ? Members<T, Leaf> : Leaf;
type Members<T, Leaf> = { [Name in keyof T]-?: Names<T[Name], Leaf> };
`;

export function exportsIn(record) {
  return [...record.matchAll(EXPORT)].map(([, kind, name, parameters]) => ({
    kind,
    name,
    typeParameters: parameters?.split(",").length ?? 0,
    isValue: kind !== "interface" && kind !== "type",
  }));
}

/** Users only receive values, but both receive and make objects of the types. */
function checksOf({ kind, name, typeParameters, isValue }) {
  const samples = ["{ state: 1 }", "{ option: 1 }"].slice(0, typeParameters);
  const applied = isValue || typeParameters === 0 ? name : `${name}<${samples}>`;
  const [then, now] = ["Then", "Now"].map((at) => `${isValue ? "typeof " : ""}${at}.${applied}`);
  const checks = [`Fits<${then}, ${now}>`, `Fits<Names<${then}, unknown>, Names<${now}, never>>`];
  if (!isValue) checks.push(`Fits<${now}, ${then}>`);
  if (kind === "class") {
    checks.push(`Fits<ConstructorParameters<${now}>, ConstructorParameters<${then}>>`);
    checks.push(`Fits<Names<Then.${name}, unknown>, Names<Now.${name}, never>>`);
  }
  return `type Check${name} = [${checks.join(", ")}];`;
}

/** The names of the exports that today's entry does not keep, and TypeScript's reasons. */
export function brokenExports(entry, record) {
  const project = scratchFolder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/playfold"));
  const exported = exportsIn(record);
  const program = [
    ...exported.map(checksOf),
    `import type * as Now from "${entry}";`,
    'import type * as Then from "./record.mjs";',
    PRELUDE,
  ];
  writeFileSync(join(project, "record.d.mts"), record);
  writeFileSync(join(project, "check.mts"), program.join("\n"));

  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--pretty", "false"];
  const { stdout, stderr } = spawnSync(tsc, [...flags, "check.mts"], {
    cwd: project,
    encoding: "utf8",
  });
  const lines = [...stdout.matchAll(/^check\.mts\((\d+),/gm)].map(([, line]) => Number(line));
  const names = new Set(lines.map((line) => exported[line - 1]?.name));
  return { names: [...names], reasons: stdout + stderr };
}
