// The tool and the brush that are in hand.
import { useState } from "preact/hooks";
import { TOOL_KEYS } from "./controls.tsx";
import type { Kit } from "./easel.tsx";
import { TOOLS } from "./grid.ts";
import type { Edit } from "./sketches.ts";

export interface PainterProps<Literal> {
  readonly literal: Literal;
  /** The whole file. */
  readonly source: string;
  /** All of them are one step for undo. */
  onEdit(edits: readonly Edit[]): void;
}

interface Hand {
  readonly kit: Kit;
  setKit(changes: Partial<Kit>): void;
  takeBrush(cell: string): void;
  /** A digit or a brush's own character takes that brush. Any other letter, in either case, takes a tool. */
  onKeyDown(event: KeyboardEvent): void;
}

/** `firstDigit` is the key of the first brush. */
export function useKit(brushes: readonly string[], blank: string, firstDigit: number): Hand {
  const [wanted, setWanted] = useState<Kit>({ tool: "pencil", brush: "", isMirrored: false });
  // An undo may have taken the brush away.
  const kit = {
    ...wanted,
    brush: brushes.includes(wanted.brush) ? wanted.brush : (brushes[0] ?? blank),
  };
  const setKit = (changes: Partial<Kit>): void =>
    setWanted((before) => ({ ...before, ...changes }));
  const takeBrush = (brush: string): void => {
    const usesBrush = ["pencil", "fill", "line", "box"].includes(kit.tool);
    setKit(brush === blank ? { tool: "eraser" } : { brush, tool: usesBrush ? kit.tool : "pencil" });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement)
      return;
    const tool = TOOLS.find((each) => TOOL_KEYS[each] === key.toLowerCase());
    const brush = brushes.includes(key)
      ? key
      : /^\d$/.test(key) && brushes[Number(key) - firstDigit];
    if (brush) takeBrush(brush);
    else if (tool) setKit({ tool });
  };
  return { kit, setKit, takeBrush, onKeyDown };
}
