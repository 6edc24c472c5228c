// The buttons that a pure game gets for nothing: undo, a fresh start, and the level menu.
import type { JSX } from "preact";
import { firstKeys } from "../../../arcade/bindings.ts";
import type { Controller } from "../../../arcade/controller.ts";
import { singleClick } from "../game-dialogs.tsx";
import { Icon } from "../icon.tsx";
import { keyLabel } from "../keys.ts";
import type { Control } from "../use-ticking.ts";
import { isPuzzle } from "./page-controller.ts";
import { useHolding } from "./use-holding.ts";

interface ToolsProps {
  readonly controller: Controller;
  /** It also gives the keys back to the game. */
  readonly control: Control;
  showLevels(): void;
}

export function Tools({ controller, control, showLevels }: ToolsProps): JSX.Element | null {
  const { info, status } = controller.link;
  const undoing = useHolding({ press: () => control((current) => current.undo()), repeats: true });
  if (!info.hasUndo && !info.level && !isPuzzle(info)) return null;
  const keyFor = (name: string): JSX.Element[] =>
    firstKeys(controller.bindings, name).map((key) => (
      // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a hint is no part of the button's name
      <kbd key={key} aria-hidden="true">
        {keyLabel(key)}
      </kbd>
    ));
  return (
    <div class="tools">
      {info.hasUndo && (
        // A button that is truly disabled would not hear the finger that holds it come up.
        <button type="button" aria-disabled={!status.canUndo} {...undoing}>
          <Icon name="undo" /> Undo{keyFor("undo")}
        </button>
      )}
      <button
        type="button"
        onClick={singleClick(() => control((current) => current.askToRestart()))}
      >
        <Icon name="restart" /> {info.level ? "Restart level" : "New game"}
        {keyFor("restart")}
      </button>
      {info.level && (
        <button type="button" onClick={showLevels}>
          <Icon name="levels" /> Levels{keyFor("levels")}
        </button>
      )}
    </div>
  );
}
