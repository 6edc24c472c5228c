// A sprite's pixels, colours, frames and size.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../../cartridge/limits.ts";
import { NAMED_COLORS, readPalette, writeColor } from "../../../../cartridge/notation/colors.ts";
import { NotationError } from "../../../../cartridge/notation/notation.ts";
import { readSprite, TRANSPARENT } from "../../../../cartridge/notation/sprite.ts";
import { SPRITE_FRAME_RATE } from "../../../../kernel/frame.ts";
import { Group, IconButton, Picture, Stepper, Swatch, Tools } from "./controls.tsx";
import { Easel } from "./easel.tsx";
import { type Grid, resized, widthOf } from "./grid.ts";
import { type PainterProps, useKit } from "./kit.ts";
import type { SpriteLiteral } from "./literals.ts";
import { bitmapOf, type Look, looksOfColors } from "./looks.ts";
import {
  digitOf,
  indexOfDigit,
  rgbOf,
  type SpriteSketch,
  spriteEdits,
  spriteSketch,
  withoutColor,
} from "./sketches.ts";

/** What painting will mend, if anything. An empty string is only a beginning. */
function mistakeIn({ colors, pixels }: SpriteLiteral): string | undefined {
  try {
    if (pixels.text.trim() !== "") readSprite(pixels.text, readPalette(colors.text));
    return undefined;
  } catch (error) {
    if (error instanceof NotationError) return error.message;
    throw error;
  }
}

function Animation({ frames }: { readonly frames: readonly Look[] }): JSX.Element {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return undefined;
    const timer = setInterval(() => setCount((before) => before + 1), 1000 / SPRITE_FRAME_RATE);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="painter-swatch" title="As it moves">
      <Picture look={frames[count % frames.length] as Look} />
    </span>
  );
}

function unusedColor(colors: readonly string[]): string {
  const taken = colors.map(rgbOf);
  return [...NAMED_COLORS].find(([, rgb]) => !taken.includes(rgb))?.[0] ?? "white";
}

export function SpritePainter(props: PainterProps<SpriteLiteral>): JSX.Element {
  const { literal, source, onEdit } = props;
  const sketch = useMemo(() => spriteSketch(literal), [literal.colors.text, literal.pixels.text]);
  const looks = useMemo(() => looksOfColors(sketch), [sketch]);
  const pictures = useMemo(
    () => sketch.frames.map((_, frame): Look => ({ bitmaps: [bitmapOf(sketch, frame)] })),
    [sketch],
  );
  const { colors, frames } = sketch;
  const { kit, setKit, takeBrush, onKeyDown } = useKit([...looks.keys()], TRANSPARENT, 0);
  const [wantedFrame, setFrame] = useState(0);
  const [cursor, setCursor] = useState({ x: 0, y: 0 });
  const frame = Math.min(wantedFrame, frames.length - 1);
  const grid = frames[frame] as Grid;
  const [width, height] = [widthOf(grid), grid.length];
  const chosen = indexOfDigit(kit.brush);
  const mistake = mistakeIn(literal);

  const change = (changes: Partial<SpriteSketch>): void =>
    onEdit(spriteEdits(source, literal, { ...sketch, ...changes }));
  /** The frames must stay of one size, so what changes that is done to all. */
  const transform = (changed: (grid: Grid) => Grid): void =>
    change({
      frames:
        changed(grid).length === height ? frames.with(frame, changed(grid)) : frames.map(changed),
    });
  const resize = (across: number, down: number): void =>
    change({ frames: frames.map((each) => resized(each, across, down, TRANSPARENT)) });
  const addColor = (): void => {
    change({ colors: [...colors, unusedColor(colors)] });
    takeBrush(digitOf(colors.length));
  };
  const addFrame = (): void => {
    change({ frames: frames.toSpliced(frame, 0, grid) });
    setFrame(frame + 1);
  };
  const keyDown = (event: KeyboardEvent): void => {
    const step = { "[": -1, "]": 1 }[event.key];
    if (step) setFrame((frame + step + frames.length) % frames.length);
    else onKeyDown(event);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what bubbles up from its controls
    <div class="painter-body" onKeyDown={keyDown}>
      <Easel
        grid={grid}
        looks={looks}
        blank={TRANSPARENT}
        kit={kit}
        cursor={cursor}
        margin={0}
        describe={(pixel) => colors[indexOfDigit(pixel)] ?? "transparent"}
        onCursor={setCursor}
        onPick={takeBrush}
        onPaint={(painted) => change({ frames: frames.with(frame, painted) })}
      />
      <div class="painter-side">
        {mistake && <p class="error">As it is written, {mistake}.</p>}
        <Tools kit={kit} canMove={true} onKit={setKit} onTransform={transform} />
        <Group name="Colours">
          {Array.from(looks, ([digit, look]) => (
            <Swatch
              key={digit}
              look={look}
              label={`Colour ${digit}, ${colors[indexOfDigit(digit)]}`}
              mark={digit}
              isChosen={digit === kit.brush}
              onChoose={() => takeBrush(digit)}
            />
          ))}
          <IconButton
            icon="more"
            label="Add a colour"
            isOff={colors.length >= LIMITS.spriteColors}
            onPress={addColor}
          />
          <IconButton
            icon="less"
            label="Remove this colour"
            isOff={colors.length <= 1}
            onPress={() => change(withoutColor(sketch, chosen))}
          />
          <label class="button painter-recolour">
            Change
            <input
              type="color"
              aria-label="Change this colour"
              value={writeColor(rgbOf(colors[chosen] ?? ""))}
              onChange={({ currentTarget }) =>
                change({ colors: colors.with(chosen, currentTarget.value) })
              }
            />
          </label>
        </Group>
        <Group name="Frames">
          {pictures.map((look, index) => (
            <Swatch
              key={index}
              look={look}
              label={`Frame ${index}`}
              mark={String(index)}
              isChosen={index === frame}
              onChoose={() => setFrame(index)}
            />
          ))}
          <IconButton
            icon="more"
            label="Copy this frame"
            isOff={frames.length >= LIMITS.spriteFrames}
            onPress={addFrame}
          />
          <IconButton
            icon="less"
            label="Remove this frame"
            isOff={frames.length <= 1}
            onPress={() => change({ frames: frames.toSpliced(frame, 1) })}
          />
          {frames.length > 1 && <Animation frames={pictures} />}
        </Group>
        <div class="row">
          <Stepper
            name="Width"
            value={width}
            most={LIMITS.spriteSide}
            labels={["Narrower", "Wider"]}
            onStep={(step) => resize(width + step, height)}
          />
          <Stepper
            name="Height"
            value={height}
            most={LIMITS.spriteSide}
            labels={["Shorter", "Taller"]}
            onStep={(step) => resize(width, height + step)}
          />
        </div>
        <p id="painter-keys" class="muted for-keys">
          Arrows move, Space paints, Shift and arrows draw, Delete or the right button erases. A
          digit takes that colour; [ and ] change the frame.
        </p>
      </div>
    </div>
  );
}
