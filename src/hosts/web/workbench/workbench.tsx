// The workbench's page: files, a guide, the editor, the REPL, and what a program shows.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useChanges } from "../observable.ts";
import type { Desk, GameTools } from "./desk.ts";
import { Editor, PAUSE_IN_TYPING } from "./editor/editor.tsx";
import { type Document, fileOf, runOf } from "./files/documents.ts";
import { FileBar } from "./files/file-bar.tsx";
import { sourceInLink } from "./files/share-link.ts";
import { type Examples, Shelf } from "./files/shelf.tsx";
import { GamePane } from "./game/game-pane.tsx";
import { addressOf, type Guide, GuidePane } from "./guide.tsx";
import { Repl } from "./repl/repl.tsx";
import { WindowsPane } from "./windows/windows-pane.tsx";

interface Props {
  /** Empty, `guide/NAME/ANCHOR`, `example/NAME` or `share/VERSION/DATA`. */
  readonly path: readonly string[];
  readonly desk: Desk;
  readonly examples: Examples;
  readonly guides: readonly Guide[];
}

async function openFileAt({ path, examples, desk: { documents } }: Props): Promise<void> {
  const [kind, name = "", data] = path;
  if (kind === "share") documents.open({ ...(await sourceInLink(name, data)), isHeld: true });
  else if (kind === "example" && Object.hasOwn(examples, name))
    documents.open({ name, text: examples[name] as string, isHeld: false });
  else throw new Error("This address names no guide, example or shared file.");
}

/** A guide stays open while an address opens a file, as a link in that guide may. */
function useOpenGuide({ path: [kind, name], guides }: Props): Guide | undefined {
  const open = useRef<Guide>(undefined);
  if (!kind || kind === "guide") open.current = guides.find((guide) => guide.name === name);
  return open.current;
}

/** Keeps the file's game up to date while the file is shown. */
function useGameTools(desk: Desk, document: Document): GameTools {
  const tools = desk.toolsFor(document);
  const { live, jobs } = tools;
  useChanges(live);
  useChanges(jobs);
  const seen = useRef<Document>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => live.follow(), seen.current === document ? PAUSE_IN_TYPING : 0);
    seen.current = document;
    return () => clearTimeout(timer);
  }, [document, document.text, document.name, document.isHeld]);
  useLayoutEffect(
    () => () => {
      live.rest();
      jobs.stop();
    },
    [tools],
  );
  return tools;
}

function isCopying({ target }: KeyboardEvent): boolean {
  const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  return isField ? target.selectionStart !== target.selectionEnd : getSelection()?.type === "Range";
}

/** As in the terminal, Ctrl+C stops what is running, wherever the focus is. With a selection it copies. */
function useInterruptKey({ session }: Desk, { live, jobs }: GameTools): void {
  useLayoutEffect(() => {
    const interrupt = (event: KeyboardEvent): void => {
      if (!event.ctrlKey || event.altKey || event.key !== "c" || isCopying(event)) return;
      if (session.current.activity !== "idle") session.stop(session.current);
      else if (jobs.isBusy) jobs.stop();
      else if (live.isSlow || (live.link?.info.hasClock && live.link.rate() !== null)) live.stop();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", interrupt);
    return () => removeEventListener("keydown", interrupt);
  }, [live]);
}

export function Workbench(props: Props): JSX.Element {
  const { desk, path } = props;
  const { documents, session } = desk;
  const [failure, setFailure] = useState<string>();
  const page = useRef<HTMLDivElement>(null);
  useChanges(documents);
  useChanges(session);
  const { current } = documents;
  const tools = useGameTools(desk, current);
  const { live, jobs } = tools;
  const { isCartridge } = live;
  const guide = useOpenGuide(props);
  useInterruptKey(desk, tools);

  const attempt = (work: () => Promise<void>): void => {
    setFailure(undefined);
    work().catch((error: Error) => setFailure(error.message));
  };
  /** On a phone, most panes are out of sight. */
  const reveal = (selector: string): void =>
    page.current?.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  const run = (selection = ""): void => {
    if (current.isHeld) documents.change({ isHeld: false });
    const whole = runOf(current);
    if (selection !== "") {
      const source = { name: fileOf(current), text: selection };
      session.runFile({ source, edition: whole.edition }, "the selection");
      return;
    }
    live.refresh();
    if (live.isCartridge) live.wantsKeys = true;
    else session.runFile(whole);
    reveal(live.isCartridge ? ".bench-stage" : ".bench-repl");
  };

  useEffect(() => setFailure(undefined), [current]);
  useEffect(() => {
    if (!path[0] || (path[0] === "guide" && guide)) return;
    // Otherwise a reload would open it again.
    location.replace(guide ? addressOf(guide) : "#/workbench");
    attempt(() => openFileAt(props));
  }, [path.join("/")]);
  useEffect(() => reveal(".swing-window"), [session.windows[0]?.id]);

  return (
    <div class={guide ? "bench with-guide" : "bench"} ref={page}>
      <h1 class="unseen">Liscript workbench</h1>
      <Shelf
        documents={documents}
        examples={props.examples}
        guides={props.guides}
        openGuide={guide}
      />
      {guide && <GuidePane guide={guide} anchor={path[2]} />}
      <section class="bench-pane bench-source" aria-label="Editor">
        <FileBar documents={documents} onRun={() => run()} attempt={attempt} />
        {[failure, documents.problem].filter(Boolean).map((problem) => (
          <p key={problem} class="bench-notice error" role="alert">
            {problem}
          </p>
        ))}
        {current.isHeld && (
          <p class="bench-notice" role="status">
            This file came from a link. None of it runs until you press Run.
          </p>
        )}
        <Editor
          document={current}
          problems={
            isCartridge ? [...live.problems, ...(jobs.result?.problems ?? [])] : session.problems
          }
          vocabulary={{ names: session.names, isCartridge }}
          onChange={(text) => documents.change({ text })}
          onRun={run}
        />
      </section>
      {isCartridge ? (
        <GamePane key={current} live={live} jobs={jobs} isHeld={current.isHeld} />
      ) : (
        <WindowsPane session={session} />
      )}
      <Repl session={session} documents={documents} />
    </div>
  );
}
