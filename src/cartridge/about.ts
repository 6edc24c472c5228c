// What can be known of every cartridge without loading Liscript.

import type { Button } from "../kernel/game.ts";
import type { GameFamily } from "../kernel/registry.ts";

/** All cartridges share it. A replay's material is the source. */
export const CARTRIDGE_ID = "cartridge";

/** As many as a calculator has around its arrows. */
export const CARTRIDGE_BUTTONS: readonly Button[] = [
  { name: "up", label: "Up", keys: ["up", "w", "k"], repeats: true },
  { name: "down", label: "Down", keys: ["down", "s", "j"], repeats: true },
  { name: "left", label: "Left", keys: ["left", "a", "h"], repeats: true },
  { name: "right", label: "Right", keys: ["right", "d", "l"], repeats: true },
  { name: "ok", label: "OK", keys: ["space", "enter"] },
  { name: "back", label: "Back", keys: ["backspace", "x", "z"] },
];

export const ABOUT_CARTRIDGES: Omit<GameFamily, "load"> = {
  id: CARTRIDGE_ID,
  title: "Cartridge",
  controls: { buttons: CARTRIDGE_BUTTONS, text: "" },
};
