// The worker that makes a GIF of a replay.
import { create, type Font } from "fontkit";
import { loadGameOf } from "../catalog.ts";
import { UserError } from "../common/user-error.ts";
import { describeGif, makeGif } from "../gif/gif.ts";
import { typefaceOf } from "../gif/glyphs.ts";
import type { GifNews, GifOrder } from "../hosts/web/gif/protocol.ts";
import { systemTypeface } from "../hosts/web/gif/system-typeface.ts";
import { ReplayMismatch } from "../kernel/replay.ts";

/** The build has put it beside the page. */
const FONT = "DejaVuSans-Bold.ttf";
const STEPS_OF_PROGRESS = 50;

const tell = (news: GifNews): void => postMessage(news);

async function fetchFont(): Promise<Font> {
  const response = await fetch(FONT).catch(() => undefined);
  if (!response?.ok) throw new UserError(`${FONT} could not be fetched`);
  return create(new Uint8Array(await response.arrayBuffer())) as Font;
}

async function make({ replay, wishes }: GifOrder): Promise<void> {
  let told = 0;
  const onProgress = (share: number): void => {
    if (share - told < 1 / STEPS_OF_PROGRESS) return;
    told = share;
    tell({ kind: "progress", share });
  };
  try {
    const [game, font] = await Promise.all([loadGameOf(replay), fetchFont()]);
    const gif = makeGif(game, replay, [typefaceOf(font), systemTypeface], wishes, onProgress);
    tell({ kind: "done", bytes: gif.bytes, description: describeGif(gif) });
  } catch (error) {
    if (!(error instanceof UserError || error instanceof ReplayMismatch)) throw error;
    tell({ kind: "failed", message: error.message });
  }
}

addEventListener("message", ({ data }: MessageEvent<GifOrder>) => make(data).catch(reportError));
