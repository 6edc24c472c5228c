// Doing what may fail through no fault of ours, and saying why it did.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ReplayMismatch } from "../../kernel/replay.ts";
import { describeFailure } from "./load-failure.ts";
import { useIsSlow } from "./pacing/use-is-slow.ts";

/** The signal aborts at Cancel, at the next attempt, and when the page is left. */
export type Attempt = (work: (signal: AbortSignal) => unknown) => Promise<void>;

function describe(error: unknown): string {
  const message = describeFailure(error as Error);
  return error instanceof ReplayMismatch ? `This replay does not verify: ${message}` : message;
}

/** Gives a way to attempt things, and the place where the last one's failure shows. */
export function useAttempts(): [Attempt, JSX.Element] {
  const [failure, setFailure] = useState("");
  const [isWorking, setIsWorking] = useState(false);
  const isSlow = useIsSlow(isWorking);
  const latest = useRef<AbortController>(undefined);
  const cancel = (): void => latest.current?.abort();
  useLayoutEffect(() => cancel, []);
  const attempt: Attempt = async (work) => {
    cancel();
    const own = new AbortController();
    latest.current = own;
    setIsWorking(true);
    try {
      await work(own.signal);
      setFailure("");
    } catch (error) {
      if (!own.signal.aborted) setFailure(describe(error));
    }
    if (latest.current === own) setIsWorking(false);
  };
  const shown = useRef<HTMLParagraphElement>(null);
  // In a long form it may stand far from the button that was pressed.
  useEffect(() => {
    if (failure || isSlow) shown.current?.scrollIntoView({ block: "nearest" });
  }, [failure, isSlow]);
  const notice = isSlow ? (
    <p ref={shown} class="row" role="status">
      This is taking a while.
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </p>
  ) : (
    <p ref={shown} class="error" role="alert">
      {failure}
    </p>
  );
  return [attempt, notice];
}
