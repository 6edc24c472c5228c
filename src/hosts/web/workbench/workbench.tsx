// The workbench's page: files, a guide, the editor, the REPL, and what a program shows.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useChanges } from "../observable.ts";
import type { Desk, GameTools } from "./desk.ts";
import { Editor, PAUSE_IN_TYPING } from "./editor/editor.tsx";
import { closePainter } from "./editor/handles.ts";
import { type Document, fileOf } from "./files/documents.ts";
import { FileBar } from "./files/file-bar.tsx";
import { mainFileFor, programIn, programOf } from "./files/programs.ts";
import { sourceInLink } from "./files/share-link.ts";
import { type Examples, Shelf } from "./files/shelf.tsx";
import { GamePane } from "./game/game-pane.tsx";
import { addressOf, type Guide, GuidePane } from "./guide.tsx";
import { Painter, type Painting } from "./painter/painter.tsx";
import { Repl } from "./repl/repl.tsx";
import { useSecondClickGuard } from "./second-clicks.ts";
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
  const { live, jobs, solver } = tools;
  const { source, problem, isHeld } = programOf(document, desk.documents);
  useChanges(live);
  useChanges(jobs);
  useChanges(solver);
  const seen = useRef<Document>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => live.follow(), seen.current === document ? PAUSE_IN_TYPING : 0);
    seen.current = document;
    return () => clearTimeout(timer);
  }, [document, source.text, source.name, problem?.text, isHeld]);
  useLayoutEffect(
    () => () => {
      live.rest();
      jobs.stop();
      solver.stop();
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
function useInterruptKey({ session }: Desk, { live, jobs, solver }: GameTools): void {
  useLayoutEffect(() => {
    const interrupt = (event: KeyboardEvent): void => {
      if (!event.ctrlKey || event.altKey || event.key !== "c" || isCopying(event)) return;
      if (session.current.activity !== "idle") session.stop(session.current);
      else if (jobs.isBusy) jobs.stop();
      else if (solver.isBusy) solver.stop();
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
  const [painting, setPainting] = useState<Painting>();
  const page = useRef<HTMLDivElement>(null);
  useChanges(documents);
  useChanges(session);
  const { current } = documents;
  const main = mainFileFor(current, documents);
  const program = programOf(main, documents);
  const tools = useGameTools(desk, main);
  const { live, jobs } = tools;
  const { isCartridge } = live;
  const guide = useOpenGuide(props);
  useInterruptKey(desk, tools);
  useSecondClickGuard(page);

  const attempt = (work: () => Promise<void>): void => {
    setFailure(undefined);
    work().catch((error: Error) => setFailure(error.message));
  };
  /** On a phone, most panes are out of sight. */
  const reveal = (selector: string): void =>
    page.current?.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  /** The painter stands in its place. */
  const uncoverRepl = (): void => painting && closePainter(painting.view);
  const run = (selection = ""): void => {
    documents.release([main, ...program.used]);
    const released = programOf(main, documents);
    if (selection !== "") {
      const part = programIn(
        { name: fileOf(current), text: selection },
        program.edition,
        documents,
      );
      uncoverRepl();
      session.runFile({ program: released, selection: part }, "the selection");
      return;
    }
    live.refresh();
    if (live.isCartridge) live.wantsKeys = true;
    else {
      uncoverRepl();
      session.runFile({ program: released, id: main.id });
    }
    reveal(live.isCartridge ? ".bench-stage" : ".bench-repl");
  };
  const explore = (): void => {
    uncoverRepl();
    session.runFile({ program, id: main.id });
    requestAnimationFrame(() =>
      page.current?.querySelector<HTMLElement>(".bench-input textarea")?.focus(),
    );
  };
  const append = (text: string): void => {
    documents.choose(main);
    documents.change({ text: `${main.text}${main.text.endsWith("\n") ? "" : "\n"}${text}\n` });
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
    <div
      class={["bench", guide && "with-guide", painting && "is-painting"].filter(Boolean).join(" ")}
      ref={page}
    >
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
        {program.isHeld && (
          <p class="bench-notice" role="status">
            {current.isHeld ? "This file" : "Part of this program"} came from a link. None of it
            runs until you press Run.
          </p>
        )}
        <Editor
          document={current}
          problems={
            isCartridge ? [...live.problems, ...(jobs.result?.problems ?? [])] : session.problems
          }
          vocabulary={{ names: session.names, isCartridge, program }}
          onChange={(text) => documents.change({ text })}
          onPaint={setPainting}
          onRun={run}
        />
      </section>
      {painting && <Painter painting={painting} program={program} live={live} />}
      {isCartridge ? (
        <GamePane
          key={main}
          {...tools}
          isHeld={program.isHeld}
          onExplore={explore}
          onAppend={append}
        />
      ) : (
        <WindowsPane session={session} />
      )}
      <Repl session={session} documents={documents} />
    </div>
  );
}
