// A game's buttons on the screen, for fingers and mice. They also show which keys do the same.

import type { JSX } from "preact";
import { seatButton } from "../../../arcade/keyboard.ts";
import type { Button, Seat } from "../../../kernel/game.ts";
import { arrowFor, keyLabel } from "../keys.ts";
import type { Control } from "../use-ticking.ts";

interface PadProps {
  readonly buttons: readonly Button[];
  readonly control: Control;
  /** Whose they are, where two play at once. */
  readonly seat?: Seat;
}

function PadButton(props: Omit<PadProps, "buttons"> & { readonly button: Button }): JSX.Element {
  const { button, control, seat } = props;
  const [key] = button.keys;
  const arrow = arrowFor(key);
  const holder = `pad ${seat} ${button.name}`;
  const { label, keys } = seat === undefined ? button : seatButton(button, seat);
  const shownKey = arrowFor(keys[0]) ? "" : keyLabel(keys[0] ?? "");
  const hold = (event: PointerEvent): void => {
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    control((controller) => controller.press(button.name, button.repeats ? null : holder, seat));
  };
  const letGo = (): void => control((controller) => controller.release(holder));
  /** A click that no pointer made comes from the keyboard or a screen reader. */
  const tap = ({ detail }: MouseEvent): void => {
    if (detail === 0) control((controller) => controller.press(button.name, null, seat));
  };
  return (
    <button
      type="button"
      style={arrow && { gridArea: key }}
      aria-label={arrow && `${button.label} ${shownKey}`.trim()}
      title={`${label}: ${keys.map(keyLabel).join(", ")}`}
      onPointerDown={hold}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onClick={tap}
      // A long press opens no menu.
      onContextMenu={(event) => event.preventDefault()}
    >
      {button.sign ?? arrow ?? button.label}
      {shownKey && <kbd>{shownKey}</kbd>}
    </button>
  );
}

export function Pad({ buttons, ...rest }: PadProps): JSX.Element {
  const group = (areArrows: boolean): JSX.Element[] =>
    buttons
      .filter(({ keys }) => (arrowFor(keys[0]) !== undefined) === areArrows)
      .map((button) => <PadButton key={button.name} button={button} {...rest} />);
  const [arrows, others] = [group(true), group(false)];
  return (
    <div class="pad">
      {arrows.length > 0 && <div class="arrows">{arrows}</div>}
      {others.length > 0 && <div class="actions">{others}</div>}
    </div>
  );
}
