// Replays an emulator's log into a framebuffer, and reads the game back from its pixels.
import { screenColour } from "../../../src/hosts/numworks/format.ts";

export const [WIDTH, HEIGHT] = [320, 240];
const [CHARACTER_WIDTH, LINE_HEIGHT] = [7, 14];
const CALLS = { pixels: 19, fill: 20, frame: 21, frameEnd: 253, returned: 254, text: 255 };

const [PAPER, PANEL, BORDER] = [0x14171f, 0x2b3140, 0x4a5262].map(screenColour);
const PALETTE = [
  0xd8dee9, 0x8f98a8, 0xf7575f, 0xff9738, 0xf7d838, 0x8ce060, 0x45b954, 0x38d5e8, 0x5b84ff,
  0xb86ef7, 0xff8cc6,
].map(screenColour);

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

class Screen {
  pixels = new Uint16Array(WIDTH * HEIGHT);
  /** The system's font is not here, so text is kept as text. */
  texts = [];
  /** Each grid has four: top, bottom, left and right. */
  borders = [];

  paint(area, colourAt) {
    const { x, y, width, height } = area;
    if (x + width > WIDTH || y + height > HEIGHT) throw new Error("drawn off the screen");
    if (width === WIDTH) this.borders = [];
    this.texts = this.texts.filter((text) => !overlap(text, area));
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++)
        this.pixels[(y + row) * WIDTH + x + column] = colourAt(row * width + column);
    }
  }

  /** As a snapshot has it. */
  #cellAt(x, y, size) {
    const letter = this.texts.find((text) => overlap(text, { x, y, width: size, height: size }));
    if (letter) return String.fromCharCode(65 + PALETTE.indexOf(letter.ink)) + letter.text;
    let ink = PAPER;
    let count = 0;
    for (let index = 0; index < size * size; index++) {
      const pixel = this.pixels[(y + Math.floor(index / size)) * WIDTH + x + (index % size)];
      if (pixel === PAPER) continue;
      if (ink !== PAPER && ink !== pixel) return "??";
      ink = pixel;
      count++;
    }
    if (count === 0) return "a.";
    const has = (across, down) => this.pixels[(y + down) * WIDTH + x + across] === ink;
    const marks = {
      X: has(size - 1, 0) || has(size - 1, 1),
      "#": count === (size - 1) ** 2,
      ":": count === 4 * (size - 2) && has(0, 0),
      o: count > size ** 2 / 3 && !has(0, 0),
      ",": !has(0, 0),
    };
    const mark = Object.keys(marks).find((each) => marks[each]) ?? "?";
    return String.fromCharCode(97 + PALETTE.indexOf(ink)) + mark;
  }

  /** `columns` has the width of each grid in cells. */
  grids(columns) {
    return columns.map((count, index) => {
      const [top, , left] = this.borders.slice(4 * index);
      const size = (top.width - 2) / count;
      const cellAt = (_, cell) =>
        this.#cellAt(
          left.x + 1 + (cell % count) * size,
          left.y + Math.floor(cell / count) * size,
          size,
        );
      return Array.from({ length: (count * left.height) / size }, cellAt).join("");
    });
  }

  /** The rows of one cell of the board, which has so many columns. */
  pixelsOfCell(columns, cell) {
    const [top, , left] = this.borders;
    const size = (top.width - 2) / columns;
    const x = left.x + 1 + (cell % columns) * size;
    const y = left.y + Math.floor(cell / columns) * size;
    return Array.from({ length: size }, (_, row) => [
      ...this.pixels.subarray((y + row) * WIDTH + x, (y + row) * WIDTH + x + size),
    ]);
  }

  lines() {
    const lines = this.texts.map(({ text }) => text.trim().replace(/ +/g, " "));
    return lines.filter((line) => line !== "");
  }
}

/**
 * Each frame has its time, its instructions, the pixels that it drew, and the lines of text then on
 * the screen. It has as `seen` what `look(screen, index, time)` gave before any dialog covered the game.
 */
export function readLog(log, look = () => null) {
  const screen = new Screen();
  const frames = [];
  let frame = null;
  const lookOnce = () => {
    if (frame && !("seen" in frame)) frame.seen = look(screen, frames.length - 1, frame.time);
  };
  const endFrame = () => {
    lookOnce();
    if (frame) frame.lines ??= screen.lines();
  };
  for (let at = 0; ; ) {
    const [call, a, b, c] = [0, 4, 8, 12].map((offset) => log.readUInt32LE(at + offset));
    const area = { x: a & 0xffff, y: a >>> 16, width: b & 0xffff, height: b >>> 16 };
    at += 16;
    if (call === CALLS.returned) {
      endFrame();
      return { frames, screen, stackBytes: a, entriesLeft: b };
    }
    if (call === CALLS.frame) {
      endFrame();
      frame = { time: a, pixelsDrawn: 0 };
      frames.push(frame);
    } else if (call === CALLS.frameEnd) frame.instructions = a;
    else if (call === CALLS.text) {
      Object.assign(area, { width: b * CHARACTER_WIDTH, height: LINE_HEIGHT });
      screen.paint(area, () => log.readUInt16LE(at + b));
      screen.texts.push({ ...area, text: log.toString("latin1", at, at + b), ink: c & 0xffff });
      at += b + 2;
    } else if (call === CALLS.fill) {
      const colour = c & 0xffff;
      if (colour === PANEL && area.y > 0) lookOnce();
      screen.paint(area, () => colour);
      if (colour === BORDER) screen.borders.push(area);
    } else {
      screen.paint(area, (index) => log.readUInt16LE(at + 2 * index));
      at += 2 * area.width * area.height;
    }
    if (call !== CALLS.frame && call !== CALLS.frameEnd)
      frame.pixelsDrawn += area.width * area.height;
  }
}
