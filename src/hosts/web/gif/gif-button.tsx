// "Save GIF", wherever a replay is at hand. An exported page has no room for the rest, and shows no button.

import type { JSX } from "preact";
import type { Replay } from "../../../kernel/replay.ts";
import { describeFailure } from "../load-failure.ts";

type OpenDialog = (replay: Replay) => Promise<void>;

let openDialog: OpenDialog | undefined;

/** Call this before the page is drawn. */
export function offerGifs(open: OpenDialog): void {
  openDialog = open;
}

export function GifButton(props: {
  readonly disabled?: boolean;
  replay(): Replay | Promise<Replay>;
}): JSX.Element | null {
  const open = openDialog;
  if (!open) return null;
  const save = async (): Promise<void> => {
    try {
      await open(await props.replay());
    } catch (error) {
      alert(`The GIF cannot be made. ${describeFailure(error as Error)}`);
    }
  };
  return (
    <button
      type="button"
      aria-label="Save GIF"
      title="Save the replay as an animated GIF"
      disabled={props.disabled}
      onClick={save}
    >
      GIF
    </button>
  );
}
