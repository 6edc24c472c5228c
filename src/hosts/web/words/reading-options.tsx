// What settles a text that can be read in several ways. Messages name these as the command's flags.
import type { JSX } from "preact";
import { blaming } from "../../../common/user-error.ts";
import { readLineRange } from "../../../words/read/lines.ts";
import type { ReadOptions } from "../../../words/read/read-puzzle.ts";
import { readColumn } from "../../../words/read/word-table.ts";
import { Choice, Entry } from "../field.tsx";

export interface Reading {
  readonly split: "automatic" | "lines" | "spaces";
  readonly column: string;
  /** Only for a puzzle. */
  readonly gridLines?: string;
}

export function readOptionsOf({ split, column, gridLines }: Reading): ReadOptions {
  return {
    split: split === "automatic" ? undefined : split,
    column: column.trim() ? blaming("Column", () => readColumn(column)) : undefined,
    gridLines: gridLines?.trim()
      ? blaming("Grid lines", () => readLineRange(gridLines))
      : undefined,
  };
}

export function ReadingOptions({
  value,
  onChange,
}: {
  readonly value: Reading;
  onChange(value: Reading): void;
}): JSX.Element {
  return (
    <details>
      <summary>If it is misread</summary>
      <div class="fields">
        {value.gridLines !== undefined && (
          <Entry
            label="Grid lines (--grid-lines)"
            placeholder="3-12"
            value={value.gridLines}
            onChange={(gridLines) => onChange({ ...value, gridLines })}
          />
        )}
        <Choice
          label="Words are parted by (--split)"
          choices={["automatic", "lines", "spaces"]}
          value={value.split}
          onChange={(split) => onChange({ ...value, split })}
        />
        <Entry
          label="Column of words (--column)"
          placeholder="2, a heading, or all"
          value={value.column}
          onChange={(column) => onChange({ ...value, column })}
        />
      </div>
    </details>
  );
}
