// The buttons that a sprite's painter and a level's have in common.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalized } from "../../../../common/text.ts";
import { drawSwatch } from "./drawing.ts";
import type { Kit } from "./easel.tsx";
import { flippedAcross, flippedDown, type Grid, TOOLS, type Tool, turned } from "./grid.ts";
import type { Look } from "./looks.ts";

/** Line drawings, 20 units each way. */
const ICONS = {
  pencil: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  eraser: "M8 17l-5-5 9-9 6 6-8 8zM7 8l6 6M8 17h9",
  fill: "M9 2l6 7-6 6-6-6 5-5M3 9h12M17 12q-3 5 0 5t0-5",
  line: "M4 16L16 4",
  box: "M4 4h12v12H4z",
  pick: "M3 17l1-3 8-8 2 2-8 8zM10 4l6 6M13 7l3-3",
  move: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  mirror: "M10 2v3m0 3v4m0 3v3M7 5C1 5 1 15 7 15M13 5c6 0 6 10 0 10",
  across: "M10 2v16M7 5v10H2zM13 5v10h5z",
  down: "M2 10h16M5 7h10V2zM5 13h10v5z",
  turn: "M16 3v4h-4M16 7a6.5 6.5 0 1 0 .5 4",
  undo: "M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  redo: "M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11",
  more: "M10 4v12M4 10h12",
  less: "M4 10h12",
};

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  pencil: "p",
  eraser: "e",
  fill: "f",
  line: "l",
  box: "b",
  pick: "i",
  move: "m",
};

export function IconButton(props: {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly hint?: string;
  readonly isPressed?: boolean;
  readonly isOff?: boolean;
  onPress(): void;
}): JSX.Element {
  const { icon, label, hint, isPressed, isOff, onPress } = props;
  // A button that is truly disabled would lose the focus, and with it the painter's keys.
  return (
    <button
      type="button"
      class="painter-button"
      aria-label={label}
      title={hint ? `${label} (${hint})` : label}
      aria-pressed={isPressed}
      aria-disabled={isOff}
      onClick={() => isOff || onPress()}
    >
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function Group(props: {
  readonly name: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class="painter-group">
      <legend>{props.name}</legend>
      {props.children}
    </fieldset>
  );
}

export function Tools(props: {
  readonly kit: Kit;
  /** Moving a whole level would change nothing. */
  readonly canMove: boolean;
  onKit(changes: Partial<Kit>): void;
  onTransform(transform: (grid: Grid) => Grid): void;
}): JSX.Element {
  const { kit, canMove, onKit, onTransform } = props;
  return (
    <Group name="Tools">
      {TOOLS.filter((tool) => canMove || tool !== "move").map((tool) => (
        <IconButton
          key={tool}
          icon={tool}
          label={capitalized(tool)}
          hint={TOOL_KEYS[tool].toUpperCase()}
          isPressed={tool === kit.tool}
          onPress={() => onKit({ tool })}
        />
      ))}
      <IconButton
        icon="mirror"
        label="Paint both halves"
        isPressed={kit.isMirrored}
        onPress={() => onKit({ isMirrored: !kit.isMirrored })}
      />
      <IconButton
        icon="across"
        label="Flip left and right"
        onPress={() => onTransform(flippedAcross)}
      />
      <IconButton
        icon="down"
        label="Flip top and bottom"
        onPress={() => onTransform(flippedDown)}
      />
      <IconButton icon="turn" label="Turn clockwise" onPress={() => onTransform(turned)} />
    </Group>
  );
}

const SWATCH_SIDE = 32;

export function Picture({ look }: { readonly look: Look }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => drawSwatch(canvas.current as HTMLCanvasElement, look, SWATCH_SIDE), [look]);
  return <canvas ref={canvas} />;
}

export function Swatch(props: {
  readonly look: Look;
  readonly label: string;
  /** Shown in its corner. */
  readonly mark: string;
  readonly isChosen: boolean;
  onChoose(): void;
}): JSX.Element {
  const { look, label, mark, isChosen, onChoose } = props;
  return (
    <button
      type="button"
      class="painter-swatch"
      aria-label={label}
      title={label}
      aria-pressed={isChosen}
      data-mark={mark}
      onClick={onChoose}
    >
      <Picture look={look} />
    </button>
  );
}

export function Stepper(props: {
  readonly name: string;
  readonly value: number;
  readonly most: number;
  /** What the two buttons do. */
  readonly labels: readonly [less: string, more: string];
  onStep(step: -1 | 1): void;
}): JSX.Element {
  const { name, value, most, labels, onStep } = props;
  return (
    <Group name={name}>
      <IconButton icon="less" label={labels[0]} isOff={value <= 1} onPress={() => onStep(-1)} />
      <output aria-label={name}>{value}</output>
      <IconButton icon="more" label={labels[1]} isOff={value >= most} onPress={() => onStep(1)} />
    </Group>
  );
}
