// A game's buttons on the screen, for fingers and mice. They also show which keys do the same.
import type { JSX } from "preact";
import { isSplit, seatButton } from "../../../arcade/keyboard.ts";
import type { Action, Button } from "../../../kernel/game.ts";
import { hasEffect } from "../../../kernel/options.ts";
import type { MatchInfo } from "../../../runner/view.ts";
import { arrowFor, keyLabel } from "../keys.ts";
import type { Control } from "../use-ticking.ts";
import { isDirection } from "./swipes.ts";
import { useHolding } from "./use-holding.ts";

interface PadProps {
  readonly buttons: readonly Button[];
  readonly control: Control;
  /** Whose they are, of several people who play at once. It counts from 0, whichever seats those have. */
  readonly person?: number;
  /** The move that a hint advises. */
  readonly advised?: Action;
}

/** Its place among the arrows, if it belongs there. */
function directionOf({ name, keys }: Button): string | undefined {
  return [keys[0], name].find(isDirection);
}

function PadButton(props: Omit<PadProps, "buttons"> & { readonly button: Button }): JSX.Element {
  const { button, control, person, advised } = props;
  const direction = directionOf(button);
  const arrow = arrowFor(direction);
  const holder = `pad ${person} ${button.name}`;
  const { keys } = person === undefined ? button : seatButton(button, person);
  const shownKey = arrowFor(keys[0]) ? "" : keyLabel(keys[0] ?? "");
  const handlers = useHolding({
    press: (isHeld) =>
      control((current) => current.press(button.name, isHeld ? holder : null, person)),
    letGo: () => control((current) => current.release(holder)),
    repeats: button.repeats,
  });
  const saysMoreThanArrow =
    direction && !button.sign && !button.label.toLowerCase().includes(direction);
  return (
    <button
      type="button"
      style={direction && { gridArea: direction }}
      aria-label={arrow && `${button.label} ${shownKey}`.trim()}
      class={advised?.kind === "press" && advised.button === button.name ? "advised" : undefined}
      title={`${button.label}: ${keys.map(keyLabel).join(", ")}`}
      {...handlers}
    >
      {button.sign ?? arrow ?? button.label}
      {saysMoreThanArrow && <small>{button.label}</small>}
      {shownKey && shownKey !== button.label && <kbd>{shownKey}</kbd>}
    </button>
  );
}

function Pad({ buttons, ...rest }: PadProps): JSX.Element {
  const group = (areArrows: boolean): JSX.Element[] =>
    buttons
      .filter((button) => (directionOf(button) !== undefined) === areArrows)
      .map((button) => <PadButton key={button.name} button={button} {...rest} />);
  const [arrows, others] = [group(true), group(false)];
  return (
    <div class="pad">
      {arrows.length > 0 && <div class="arrows">{arrows}</div>}
      {others.length > 0 && <div class="actions">{others}</div>}
    </div>
  );
}

/** In a game with a cursor of its own, the buttons that move it would only be in a pointer's way. */
function padButtons({ controls, options }: MatchInfo): readonly Button[] {
  const { buttons, pointer, gestures } = controls;
  const usable = buttons.filter((button) => hasEffect(button, options));
  return pointer === undefined || gestures ? usable : usable.filter(({ repeats }) => !repeats);
}

/** One pad, or one for each of several who play at once, shared out between the screen's two sides. */
export function Pads(props: {
  readonly info: MatchInfo;
  readonly control: Control;
  readonly advised?: Action;
}): JSX.Element | null {
  const { info, control, advised } = props;
  const buttons = padButtons(info);
  if (buttons.length === 0) return null;
  if (!isSplit(info)) return <Pad buttons={buttons} control={control} advised={advised} />;
  const seats = info.peopleSeats;
  const half = Math.ceil(seats.length / 2);
  return (
    <div class={seats.length > 2 ? "pads crowded" : "pads"}>
      {[seats.slice(0, half), seats.slice(half)].map((side) => (
        <div key={side[0]}>
          {side.map((seat) => (
            <fieldset key={seat}>
              <legend class="muted">{info.names[seat]}</legend>
              <Pad buttons={buttons} control={control} person={seats.indexOf(seat)} />
            </fieldset>
          ))}
        </div>
      ))}
    </div>
  );
}
