// Paints a grid at once when it changes, and again for as long as anything in it moves.

import { type Motion, Slides } from "../../../arcade/slides.ts";
import { SPRITE_FRAME_RATE } from "../../../kernel/frame.ts";
import type { Board, GridPainter } from "./paint-grid.ts";

const CUT: Motion = { isCut: true };
const SPRITE_FRAME_MILLISECONDS = 1000 / SPRITE_FRAME_RATE;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Animator {
  readonly #slides = new Slides();
  #request = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Without `motion`, it is a still picture. */
  show(painter: GridPainter, board: Board, motion: Motion | undefined): void {
    const slides = this.#slides;
    this.stop();
    slides.follow(board, motion && !reducedMotion.matches ? motion : CUT, performance.now());
    const leadsIn =
      motion?.clock && board.cells.some(({ layers }) => layers?.some((layer) => layer.leadsIn));
    const paint = (): void => {
      const now = performance.now();
      const [moving, shareOfTick] = [slides.moving(now), slides.shareOfTick(now)];
      painter.paint(board, { milliseconds: motion ? now : 0, shareOfTick, moving });
      if (moving.length > 0 || (leadsIn && shareOfTick < 1))
        this.#request = requestAnimationFrame(paint);
      else if (motion && painter.isAnimated)
        this.#timer = setTimeout(
          paint,
          SPRITE_FRAME_MILLISECONDS - (now % SPRITE_FRAME_MILLISECONDS),
        );
    };
    paint();
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
  }
}
