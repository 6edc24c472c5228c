import type { JSX } from "preact";
import { Icon } from "../icon.tsx";
import { useChanges } from "../observable.ts";
import { isMuted, muteChanges, toggleMute } from "./speaker.ts";

/** It mutes only where the game has no use for it. */
export const MUTE_KEY = "n";

export function MuteButton(): JSX.Element {
  useChanges(muteChanges);
  return (
    <button
      type="button"
      aria-label="Mute"
      aria-pressed={isMuted()}
      title={isMuted() ? "Turn the sound on" : "Turn the sound off"}
      // The keys stay with the game.
      onMouseDown={(event) => event.preventDefault()}
      onClick={toggleMute}
    >
      <Icon name={isMuted() ? "muted" : "sound"} />
    </button>
  );
}
