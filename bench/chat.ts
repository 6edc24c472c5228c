// A busy bot, in a process of its own so that its peak memory is its own.
import { join } from "node:path";
import type { Figure } from "./figure.ts";
import { scratchFolder } from "./scratch.ts";
import { runNode } from "./whole-process.ts";

interface Load {
  readonly median: number;
  readonly p99: number;
  readonly slowestAtFirst: number;
  readonly cpuPerMessage: number;
  readonly loopsEnded: number;
  readonly megabytes: number;
}

function underLoad(rooms: number, loops: number): Load {
  const path = join(scratchFolder(), "rooms.db");
  const script = ".cache/bench/chat-load.js";
  runNode([script, "fill", path, String(rooms)]);
  const { output, megabytes } = runNode([script, "load", path, String(rooms), String(loops)]);
  return { ...JSON.parse(output), megabytes };
}

export async function* chatFigures(): AsyncIterable<Figure> {
  const busy = underLoad(10_000, 20);
  yield {
    name: "ms to answer a small evaluation, at the 99th percentile",
    value: busy.p99,
    atMost: 100,
    detail: `median ${busy.median.toFixed(1)}; ${busy.loopsEnded} loops ran out of fuel and began again`,
  };
  yield { name: "ms for the slowest answer of the warm-up", value: busy.slowestAtFirst };
  yield { name: "peak MB", value: busy.megabytes, atMost: 500 };
  const [few, many] = [underLoad(1000, 0), underLoad(10_000, 0)];
  yield {
    name: "CPU for a message among 10,000 rooms against 1,000",
    value: many.cpuPerMessage / few.cpuPerMessage,
    atMost: 1.5,
    detail: `${many.cpuPerMessage.toFixed(1)} ms against ${few.cpuPerMessage.toFixed(1)} ms`,
  };
}
