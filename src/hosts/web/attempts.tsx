// Doing what may fail through no fault of ours, and saying why it did.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ReplayMismatch } from "../../kernel/replay.ts";

export type Attempt = (work: () => unknown) => Promise<void>;

function describe(error: unknown): string {
  const { message } = error as Error;
  return error instanceof ReplayMismatch ? `This replay does not verify: ${message}` : message;
}

/** Gives a way to attempt things, and the place where the last one's failure shows. */
export function useAttempts(): [Attempt, JSX.Element] {
  const [failure, setFailure] = useState("");
  const attempt: Attempt = async (work) => {
    try {
      await work();
      setFailure("");
    } catch (error) {
      setFailure(describe(error));
    }
  };
  const shown = useRef<HTMLParagraphElement>(null);
  // In a long form it may stand far from the button that was pressed.
  useEffect(() => {
    if (failure) shown.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  const notice = (
    <p ref={shown} class="error" role="alert">
      {failure}
    </p>
  );
  return [attempt, notice];
}
