// How the library and the keywords are described. Help, the reference page and tests all come from this.
import type { Introduced, Revisions } from "../editions.ts";
import type { PrimitiveDefinition, Value } from "../values/values.ts";

/**
 * `lambda` and `macro` hold the parameters and the body as Liscript, in which `%name` is an inner
 * special form and `@name` is a library value itself. A macro expands among a program's names, so it
 * may mention only those and keywords.
 *
 * Stored threads name these definitions, helpers too. None may be removed or change its meaning.
 */
export type Definition =
  | { readonly lambda: string }
  /** With `seesCode`, it does more with its operands than evaluate them. */
  | { readonly macro: string; readonly seesCode?: true }
  | { readonly primitive: PrimitiveDefinition }
  | { readonly value: Value };

export interface Description extends Introduced {
  /** Such as `(map f list)`, or a bare name. */
  readonly usage: string;
  readonly summary: string;
  readonly example: string;
  /** The written form of the example's value. Without it, the example is an error. */
  readonly gives?: string;
  readonly prints?: string;
  /** What is typed when the example reads. */
  readonly input?: string;
}

export type Entry = Description &
  Definition & {
    /** What later editions mean by the name. In the library's own code and in stored forms, edition 2's `exp` is `exp:2`. */
    readonly revised?: Revisions<Definition>;
  };

export interface Section<Item = Entry> {
  readonly title: string;
  readonly note?: string;
  readonly entries: readonly Item[];
  /** Programs cannot see these. */
  readonly helpers?: Readonly<Record<string, Definition>>;
}

export function nameOf({ usage }: Pick<Description, "usage">): string {
  return usage.replace(/^\(|[ )].*$/g, "");
}
