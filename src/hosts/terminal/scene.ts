import type { Bindings } from "../../arcade/bindings.ts";
import type { Size } from "../../common/size.ts";
import type { KeyEvent, MouseEvent } from "./device/decode-input.ts";
import type { Picture } from "./drawing/picture.ts";
import type { Theme } from "./drawing/theme.ts";

/** What a scene may know about the terminal it is on. */
export interface Surroundings {
  readonly theme: Theme;
  readonly window: Size;
  readonly reportsReleases: boolean;
}

/** The scene to show from now on, or null to end the program. Keys wait while it loads. */
export type NextScene = Scene | null | Promise<Scene | null>;

/** One full screen, such as the menu or a game. */
export interface Scene {
  /** Those that lead away still reach the scene while it does not fit. Without any, Q quits. */
  readonly bindings?: Bindings;
  /** Called when the scene is first shown. `refresh` is for a change that no key or tick has caused. */
  open?(refresh: () => void): void;
  /** The picture is centred. While it does not fit, the scene is held and the player is told. */
  draw(surroundings: Surroundings): Picture;
  /** Gives `this` to stay. */
  key(event: KeyEvent, surroundings: Surroundings): NextScene;
  wantsPointer?(): boolean;
  /** `x` and `y` count cells of the game's grid. */
  point?(phase: MouseEvent["phase"], x: number, y: number): void;
  /** Ticks a second, or null while the scene stands still. */
  rate?(): number | null;
  tick?(): void;
  /** Asked after ticks. True ends the program. */
  isOver?(): boolean;
  /** The player cannot see or reach the scene: it lost the focus, or was suspended or hidden. */
  interrupt?(): void;
  /** For Ctrl+C. A scene that would lose something by ending may refuse once, and ask. */
  mayEnd?(): boolean;
  /** Called once when the scene ends in any way, a crash included. Must not be asynchronous. */
  close?(): void;
}
