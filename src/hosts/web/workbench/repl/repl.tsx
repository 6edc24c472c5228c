// The REPL tabs, each with its transcript and its input line.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isComplete } from "../../../../repl/entry.ts";
import { complete, enter, type ReplContext } from "./entering.ts";
import type { Activity } from "./protocol.ts";
import { MOST_TABS } from "./session.ts";

const INVITATIONS: Readonly<Record<Activity, string>> = {
  idle: "Type an expression, such as (* 6 7), or !help",
  running: "Running. Stop it, or open another tab",
  reading: "The program waits for a line",
};
const MOST_INPUT_ROWS = 6;
const MOST_CHOICES = 30;
/** A transcript that is scrolled this close to its end follows new output. */
const NEAR_THE_END = 30;

function Transcript({ tab }: Pick<ReplContext, "tab">): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    // Whoever enters something wants to see what comes of it.
    follows.current = true;
  }, [tab.history, tab.lastRequest]);
  useLayoutEffect(() => {
    if (follows.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [tab.pieces, tab.draft, tab.choices]);
  const noteScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = box.current as HTMLElement;
    follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  };
  return (
    <div
      class="bench-log"
      role="log"
      aria-label="Output"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      ref={box}
      onScroll={noteScroll}
    >
      {tab.pieces.length === 0 && <p class="said-note">All tabs share the same definitions.</p>}
      {tab.pieces.map(({ kind, text }, index) => (
        <p key={index} class={`said-${kind}`}>
          {text}
        </p>
      ))}
    </div>
  );
}

function listed(choices: readonly string[]): string {
  const more = choices.length > MOST_CHOICES ? [`and ${choices.length - MOST_CHOICES} more`] : [];
  return [...choices.slice(0, MOST_CHOICES), ...more].join("  ");
}

function InputLine(context: ReplContext): JSX.Element {
  const { session, tab } = context;
  const field = useRef<HTMLTextAreaElement>(null);
  const setDraft = (draft: string, choices: readonly string[] = []): void => {
    tab.draft = draft;
    tab.choices = choices;
    session.changed();
  };
  const canEnter = (): boolean => tab.activity === "reading" || tab.draft.trim() !== "";
  const submit = (): void => {
    if (!canEnter()) return;
    const line = tab.draft;
    const unsent = tab.stepsBack > 0 ? tab.draftsAside.get(0) : undefined;
    tab.stepsBack = 0;
    tab.draftsAside.clear();
    if (tab.activity === "running" || tab.typedAhead.length > 0) tab.typedAhead.push(line);
    else enter(context, line);
    setDraft(unsent ?? "");
    field.current?.focus();
  };
  useLayoutEffect(() => {
    const line = tab.activity === "running" ? undefined : tab.typedAhead.shift();
    if (line !== undefined) enter(context, line);
  });
  // With the focus still on Run, the answer would be lost and its Enter would run the program again.
  useLayoutEffect(() => {
    if (tab.activity === "reading" && document.activeElement?.matches(".bench-run"))
      field.current?.focus();
  }, [tab.activity, tab.lastRequest]);
  // The button becomes disabled, and would drop the focus.
  const stop = (): void => {
    session.stop(tab);
    field.current?.focus();
  };
  const recall = (steps: number): void => {
    if (steps < 0 || steps > tab.history.length) return;
    tab.draftsAside.set(tab.stepsBack, tab.draft);
    tab.stepsBack = steps;
    setDraft(tab.draftsAside.get(steps) ?? (tab.history.at(-steps) as string));
  };
  /** False where Tab has nothing more to do, and so leads on to the next control. */
  const completeName = (input: HTMLTextAreaElement): boolean => {
    const cursor = input.selectionEnd;
    const before = tab.draft.slice(0, cursor);
    if (tab.activity === "reading" || tab.choices.length > 0 || !/[^\s()]$|^!load $/.test(before))
      return false;
    const completion = complete(context, before);
    input.setRangeText(completion.added, cursor, cursor, "end");
    setDraft(input.value, completion.choices);
    return completion.added !== "" || completion.choices.length > 0;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.shiftKey) return;
    const input = event.currentTarget as HTMLTextAreaElement;
    const { selectionStart } = input;
    const isInFirstLine = !tab.draft.slice(0, selectionStart).includes("\n");
    const isInLastLine = !tab.draft.includes("\n", selectionStart);
    if (event.key === "Enter" && (tab.activity === "reading" || isComplete(tab.draft))) submit();
    else if (event.key === "ArrowUp" && isInFirstLine) recall(tab.stepsBack + 1);
    else if (event.key === "ArrowDown" && isInLastLine) recall(tab.stepsBack - 1);
    else if (event.key === "Escape") session.stop(tab);
    else if (event.key !== "Tab" || !completeName(input)) return;
    event.preventDefault();
  };
  return (
    <div class={`bench-input is-${tab.activity}`}>
      <p class="bench-choices" role="status">
        {tab.typedAhead.length > 0 ? `Waiting: ${listed(tab.typedAhead)}` : listed(tab.choices)}
      </p>
      <textarea
        ref={field}
        aria-label={tab.activity === "reading" ? "Input for read" : "Expression"}
        placeholder={INVITATIONS[tab.activity]}
        rows={Math.min(tab.draft.split("\n").length, MOST_INPUT_ROWS)}
        value={tab.draft}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" disabled={!canEnter()} onClick={submit}>
        Enter
      </button>
      <button type="button" disabled={tab.activity === "idle"} onClick={stop}>
        Stop
      </button>
    </div>
  );
}

export function Repl({ session, documents }: Omit<ReplContext, "tab">): JSX.Element {
  const { tabs, current } = session;
  return (
    <section class="bench-pane bench-repl" aria-label="REPL">
      <div class="bench-head">
        {tabs.map((tab) => (
          <button
            key={tab.id}
            type="button"
            class={`bench-tab is-${tab.activity}`}
            aria-current={tab === current}
            onClick={() => session.choose(tab)}
          >
            REPL {tab.id}
            <span class="unseen">, {tab.activity}</span>
          </button>
        ))}
        <button
          type="button"
          aria-label="New tab"
          title="New tab"
          disabled={tabs.length >= MOST_TABS}
          onClick={() => session.addTab()}
        >
          +
        </button>
        <button type="button" class="bench-last" onClick={() => session.closeTab(current)}>
          Close tab
        </button>
        <button
          type="button"
          title="Stop everything, and forget all definitions and windows"
          onClick={() => session.reset()}
        >
          Reset
        </button>
      </div>
      <Transcript key={`log ${current.id}`} tab={current} />
      <InputLine
        key={`input ${current.id}`}
        session={session}
        documents={documents}
        tab={current}
      />
    </section>
  );
}
