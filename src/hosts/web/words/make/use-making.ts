// Keeps the puzzles and their pages in step with the form. The work is a worker's, so the page never waits for it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withoutFlags } from "../../flag-words.ts";
import type { Kept } from "../kept.ts";
import { MAKE_LABELS } from "../labels.ts";
import type { Sheet } from "../links/links.ts";
import { type Draft, hasWords } from "./draft.ts";
import {
  askSheetWorker,
  type Made,
  type SheetNews,
  type SheetResults,
  type Workers,
} from "./protocol.ts";

/** Longer than the gap between two keys. */
const TYPING_PAUSE_MILLISECONDS = 250;

export type Drawn = SheetResults["draw"] & { readonly sheet: Sheet };

interface State extends SheetNews {
  /** The latest that there has been, which may be an earlier draft's. */
  readonly drawn?: Drawn;
  /** The draft for which the work has ended, with `drawn` or with `failure`. */
  readonly settled?: Draft;
  readonly failure?: string;
}

export interface Making extends Omit<State, "settled"> {
  readonly isWorking: boolean;
  stop(): void;
  retry(): void;
}

export function useMaking(workers: Workers, draft: Draft, kept: Kept<Made>): Making {
  const [state, setState] = useState<State>({});
  const [retries, setRetries] = useState(0);
  const running = useRef<AbortController>(undefined);
  const update = (changes: State): void => setState((last) => ({ ...last, ...changes }));
  const settle = (ending: State): void =>
    update({ settled: draft, failure: undefined, progress: undefined, ...ending });

  useLayoutEffect(() => {
    if (!hasWords(draft)) return setState({ settled: draft });
    const own = new AbortController();
    const { signal } = own;
    const work = async (): Promise<Drawn> => {
      const { made, layout, notes } = await askSheetWorker(
        workers,
        { kind: "make", draft, last: kept.value },
        signal,
        update,
      );
      kept.change(made);
      const sheet = { layout, puzzles: made.puzzles };
      const drawn = await askSheetWorker(workers, { kind: "draw", sheet }, signal);
      return { sheet, pages: drawn.pages, notes: [...notes, ...drawn.notes] };
    };
    const start = (): Promise<unknown> =>
      work().then(
        (drawn) => settle({ drawn }),
        ({ message }) => signal.aborted || settle({ failure: withoutFlags(message, MAKE_LABELS) }),
      );
    const timer = setTimeout(start, running.current ? TYPING_PAUSE_MILLISECONDS : 0);
    running.current = own;
    return () => {
      clearTimeout(timer);
      own.abort();
    };
  }, [draft, retries]);

  const isWorking = state.settled !== draft;
  return {
    ...state,
    isWorking,
    failure: isWorking ? undefined : state.failure,
    stop() {
      running.current?.abort();
      settle({ failure: "Stopped. Change the form, or press “Make the puzzle” to try again." });
    },
    retry() {
      if (isWorking || state.failure === undefined) return;
      update({ settled: undefined });
      setRetries(retries + 1);
    },
  };
}
