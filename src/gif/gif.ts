// A replay of any game as an animated GIF.
import {
  duration,
  frameOn,
  isAtEnd,
  openPlayback,
  type Playback,
  seek,
  stepForward,
  timeOf,
} from "../arcade/playback.ts";
import { Slides } from "../arcade/slides.ts";
import { clockTime, counted, grouped } from "../common/text.ts";
import { UserError } from "../common/user-error.ts";
import { type Frame, type GridPanel, SPRITE_FRAME_RATE } from "../kernel/frame.ts";
import type { Game } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import type { Replay } from "../kernel/replay.ts";
import type { Moment } from "./board.ts";
import { Encoder } from "./encoder.ts";
import { FramePainter } from "./frame-painter.ts";
import type { Typeface } from "./glyphs.ts";
import { type Layout, LayoutMaker } from "./layout.ts";
import { Lettering } from "./lettering.ts";
import { Notes } from "./notes.ts";
import { GIF_LIMITS, type GifWishes } from "./wishes.ts";

/** In hundredths of a second, which is what the format counts. It makes 25 pictures a second. */
const DELAY = 4;
const SECONDS_PER_PICTURE = DELAY / 100;
/** How long the first and the last position stand, so that a loop has a beginning and an end. */
const SECONDS_BEFORE = 0.6;
const SECONDS_AFTER = 2.4;
/** Without a clock, moves come at the viewer's steady pace if there are messages to read, and else this much faster. */
const SPEED_OF_SILENT_MOVES = 1.5;
/** A match's time is a sum of fractions, and a tick must not miss its picture by their error. */
const ROUNDING = 1e-6;
const MOST_CHARACTERS_NAMED = 8;

/** A part of a replay, in its own seconds. */
interface Cut {
  readonly from: number;
  readonly to: number;
  readonly speed: number;
  readonly isHurried: boolean;
}

export interface Gif extends Cut {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
  readonly seconds: number;
  /** The characters that are drawn as boxes, since no typeface has them. */
  readonly missing: readonly string[];
}

function usualSpeed({ now: { match } }: Playback): number {
  const hasLog = frameOn(match).panels.some(({ kind }) => kind === "log");
  return match.game.clock || hasLog ? 1 : SPEED_OF_SILENT_MOVES;
}

/** Throws a UserError. */
function cutOf(playback: Playback, { from = 0, to: wanted = Infinity, speed }: GifWishes): Cut {
  const whole = duration(playback);
  if (from > whole)
    throw new UserError(
      `the GIF cannot begin at ${clockTime(from, 1)}, since the replay ends at ${clockTime(whole, 1)}`,
    );
  if (wanted < from) throw new UserError("the GIF cannot end before it begins");
  const to = Math.min(wanted, whole);
  const leastSpeed = Math.ceil((10 * (to - from)) / GIF_LIMITS.seconds) / 10;
  if (speed !== undefined && speed < leastSpeed) {
    const advice = `choose a speed of ${leastSpeed} or more, or a shorter part`;
    throw new UserError(
      `the GIF would last ${clockTime((to - from) / speed)}, and the limit is ${clockTime(GIF_LIMITS.seconds)}; ${advice}`,
    );
  }
  const usual = usualSpeed(playback);
  return {
    from,
    to,
    speed: speed ?? Math.max(usual, leastSpeed),
    isHurried: speed === undefined && leastSpeed > usual,
  };
}

function pictureCount({ from, to, speed }: Cut): number {
  return Math.ceil((SECONDS_BEFORE + (to - from) / speed + SECONDS_AFTER) / SECONDS_PER_PICTURE);
}

/** One picture of the GIF. Times are seconds into it. */
interface Shot {
  readonly seconds: number;
  /** Only if the game has moved on since the last picture. */
  readonly news?: { readonly match: Match; readonly frame: Frame; readonly since: number };
}

function frameWithEnding(match: Match): Frame {
  const frame = frameOn(match);
  return match.outcome ? { ...frame, status: match.outcome.reason } : frame;
}

function* shotsOf(whole: Playback, cut: Cut): Generator<Shot> {
  let playback = seek(whole, cut.from);
  let next = stepForward(playback);
  let shown: Match | undefined;
  for (let index = 0; index < pictureCount(cut); index++) {
    const seconds = index * SECONDS_PER_PICTURE;
    const reached = Math.min(cut.from + Math.max(seconds - SECONDS_BEFORE, 0) * cut.speed, cut.to);
    while (!isAtEnd(playback) && timeOf(next.now) <= reached + ROUNDING)
      [playback, next] = [next, stepForward(next)];
    const { match } = playback.now;
    const since = SECONDS_BEFORE + (timeOf(playback.now) - cut.from) / cut.speed;
    yield {
      seconds,
      ...(match !== shown && { news: { match, frame: frameWithEnding(match), since } }),
    };
    shown = match;
  }
}

/** Follows the things that slide in each grid. */
class Motions {
  readonly #slides = new Map<string, Slides>();

  follow({ match, frame, since }: NonNullable<Shot["news"]>, speed: number): void {
    const input = match.history?.input;
    const motion = {
      isCut: false,
      clock: match.game.clock && { seconds: match.seconds, speed },
      lastPressed: input?.kind === "press" ? input.button : undefined,
    };
    for (const panel of frame.panels) {
      if (panel.kind !== "grid") continue;
      const slides = this.#slides.get(panel.name) ?? new Slides();
      this.#slides.set(panel.name, slides);
      slides.follow(panel, motion, since * 1000);
    }
  }

  momentOf({ name }: Pick<GridPanel, "name">, seconds: number): Moment {
    const [slides, now] = [this.#slides.get(name), seconds * 1000];
    return {
      seconds,
      shareOfTick: slides?.shareOfTick(now) ?? 1,
      moving: slides?.moving(now) ?? [],
    };
  }

  isMoving(seconds: number): boolean {
    const moments = Array.from(this.#slides.keys(), (name) => this.momentOf({ name }, seconds));
    return moments.some(({ moving, shareOfTick }) => moving.length > 0 || shareOfTick < 1);
  }
}

function checkSide({ width, height }: Layout, scale: number): void {
  if (Math.max(width, height) * scale <= GIF_LIMITS.side) return;
  throw new UserError(
    `the GIF would be ${width * scale}x${height * scale} pixels, and the limit is ${GIF_LIMITS.side} each way`,
  );
}

function checkBytes({ byteCount }: Encoder): void {
  if (byteCount <= GIF_LIMITS.megabytes * 1e6) return;
  throw new UserError(
    `the GIF would be over ${GIF_LIMITS.megabytes} MB; choose a shorter part, a higher speed or a smaller scale`,
  );
}

/** Measuring the frames takes about this share of the time. */
const SHARE_OF_MEASURING = 0.2;

/**
 * `onProgress` is told the share that is done. Throws a ReplayMismatch if the replay does not verify,
 * and a UserError if the wishes cannot be met.
 */
export function makeGif(
  game: Game,
  replay: Replay,
  typefaces: readonly Typeface[],
  wishes: GifWishes = {},
  onProgress: (share: number) => void = () => {},
): Gif {
  const { scale = 1 } = wishes;
  const playback = openPlayback(game, replay);
  const cut = cutOf(playback, wishes);
  const seconds = pictureCount(cut) * SECONDS_PER_PICTURE;
  const lettering = new Lettering(typefaces);

  const maker = new LayoutMaker(new Notes(lettering, scale));
  for (const shot of shotsOf(playback, cut)) {
    if (shot.news) maker.see(shot.news.frame);
    onProgress((SHARE_OF_MEASURING * shot.seconds) / seconds);
  }
  const layout = maker.layout();
  checkSide(layout, scale);

  const painter = new FramePainter(layout, lettering, scale);
  const { width, height } = painter.raster;
  const encoder = new Encoder(width, height);
  const motions = new Motions();
  let last = { frame: { panels: [] } as Frame, spriteFrame: 0, wasMoving: false };
  for (const { seconds: now, news } of shotsOf(playback, cut)) {
    if (news) motions.follow(news, cut.speed);
    const [frame, spriteFrame] = [news?.frame ?? last.frame, Math.floor(now * SPRITE_FRAME_RATE)];
    if (news || last.wasMoving || spriteFrame !== last.spriteFrame) {
      painter.paint(frame, (grid) => motions.momentOf(grid, now));
      encoder.add(painter.raster, DELAY);
    } else encoder.hold(DELAY);
    last = { frame, spriteFrame, wasMoving: motions.isMoving(now) };
    checkBytes(encoder);
    onProgress(SHARE_OF_MEASURING + ((1 - SHARE_OF_MEASURING) * now) / seconds);
  }
  return {
    ...cut,
    bytes: encoder.finish(),
    width,
    height,
    seconds,
    missing: [...lettering.missing],
  };
}

/** Such as "480x360 pixels, 12 seconds, 140 KB." Further sentences tell what its maker may not expect. */
export function describeGif({
  bytes,
  width,
  height,
  seconds,
  speed,
  isHurried,
  missing,
}: Gif): string {
  const facts = `${width}x${height} pixels, ${counted(Math.round(seconds), "second")}, ${grouped(Math.ceil(bytes.length / 1000))} KB.`;
  const named = missing.slice(0, MOST_CHARACTERS_NAMED).join(" ");
  return [
    facts,
    isHurried &&
      `It runs at ${speed} times the speed, to stay within ${clockTime(GIF_LIMITS.seconds)}.`,
    missing.length > 0 && `Boxes stand for what the font lacks, such as ${named}`,
  ]
    .filter(Boolean)
    .join(" ");
}
