// A level's cells, painted with the legend's sprites or else with its characters.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../../cartridge/limits.ts";
import { BLANK } from "../../../../cartridge/notation/level.ts";
import { clamp } from "../../../../common/clamp.ts";
import { graphemes } from "../../../../common/text.ts";
import { Group, Stepper, Swatch, Tools } from "./controls.tsx";
import { Easel } from "./easel.tsx";
import { type Grid, type Point, widthOf } from "./grid.ts";
import { type PainterProps, useKit } from "./kit.ts";
import type { LevelLiteral } from "./literals.ts";
import type { Legend, Looks } from "./looks.ts";
import { levelEdit, levelSketch, MARGIN, trimmed } from "./sketches.ts";

/** For a file that has no legend and only empty levels. */
const FIRST_CHARACTER = "#";

/** With the item at that index doubled or left out, so that the walls around a level stay whole. */
function stretched<Item>(items: readonly Item[], index: number, step: -1 | 1): Item[] {
  const at = clamp(index, MARGIN, items.length - 1 - MARGIN);
  return step > 0 ? items.toSpliced(at, 0, items[at] as Item) : items.toSpliced(at, 1);
}

function objectionTo(rows: Grid): string | undefined {
  if (rows.length === 0) return "A level needs at least one cell that is not blank.";
  const isTooLarge = Math.max(rows.length, widthOf(rows)) > LIMITS.side;
  return isTooLarge ? `A level has at most ${LIMITS.side}x${LIMITS.side} cells.` : undefined;
}

export function LevelPainter(
  props: PainterProps<LevelLiteral> & { readonly legend: Legend },
): JSX.Element {
  const { literal, source, legend, onEdit } = props;
  const grid = useMemo(() => levelSketch(literal), [literal.map.text]);
  const [added, setAdded] = useState<readonly string[]>([]);
  const looks: Looks = useMemo(() => {
    const letters = legend.looks.size + added.length > 0 ? added : [FIRST_CHARACTER];
    return new Map([...legend.looks, ...letters.map((letter) => [letter, { letter }] as const)]);
  }, [legend, added]);
  const brushes = [...looks.keys()].filter((character) => character !== BLANK);
  const { kit, setKit, takeBrush, onKeyDown } = useKit(brushes, BLANK, 1);
  const [cursor, setCursor] = useState({ x: widthOf(grid) >> 1, y: grid.length >> 1 });
  const [objection, setObjection] = useState<string>();
  const nameOf = (character: string): string =>
    character === BLANK ? "blank" : `${character} ${legend.names.get(character) ?? ""}`.trim();

  /** The margin is laid anew around what is left, and the cursor stays on its cell. */
  const change = (next: Grid, at: Point = cursor): void => {
    const { rows, corner } = trimmed(next);
    setObjection(objectionTo(rows));
    if (objectionTo(rows)) return;
    setCursor({ x: at.x - corner.x + MARGIN, y: at.y - corner.y + MARGIN });
    onEdit([levelEdit(source, literal, next)]);
  };
  const addCharacter = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    // A quotation mark would end the string.
    const [character] = graphemes(field.value.replace(/["\s]/g, ""));
    field.value = "";
    if (character === undefined) return;
    setAdded([...added, character]);
    takeBrush(character);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what bubbles up from its controls
    <div class="painter-body" onKeyDown={onKeyDown}>
      <Easel
        grid={grid}
        looks={looks}
        blank={BLANK}
        kit={kit.tool === "move" ? { ...kit, tool: "pencil" } : kit}
        cursor={cursor}
        margin={MARGIN}
        describe={nameOf}
        onCursor={setCursor}
        onPick={takeBrush}
        onPaint={change}
      />
      <div class="painter-side">
        {objection && (
          <p class="error" role="alert">
            {objection}
          </p>
        )}
        <Tools
          kit={kit}
          canMove={false}
          onKit={setKit}
          onTransform={(transform) => change(transform(grid))}
        />
        <Group name={legend.isClosed ? "Legend" : "Characters"}>
          {brushes.map((character) => (
            <Swatch
              key={character}
              look={looks.get(character) ?? { letter: character }}
              label={nameOf(character)}
              mark={legend.isClosed ? character : ""}
              isChosen={character === kit.brush}
              onChoose={() => takeBrush(character)}
            />
          ))}
          {!legend.isClosed && (
            <input
              class="painter-character"
              aria-label="Another character"
              placeholder="+"
              autocapitalize="off"
              onInput={addCharacter}
            />
          )}
        </Group>
        <div class="row">
          <Stepper
            name="Width"
            value={widthOf(grid) - 2 * MARGIN}
            most={LIMITS.side}
            labels={["Remove the marked column", "Double the marked column"]}
            onStep={(step) => change(grid.map((row) => stretched(row, cursor.x, step)))}
          />
          <Stepper
            name="Height"
            value={grid.length - 2 * MARGIN}
            most={LIMITS.side}
            labels={["Remove the marked row", "Double the marked row"]}
            onStep={(step) => change(stretched(grid, cursor.y, step))}
          />
        </div>
        <p class="muted">Paint in the margin to make the level larger.</p>
        <p id="painter-keys" class="muted for-keys">
          Arrows move, Space paints, Shift and arrows draw, Delete or the right button erases. A
          character, or its number from 1, takes that brush.
        </p>
      </div>
    </div>
  );
}
