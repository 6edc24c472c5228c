// The workbench's page: files, the editor, the REPL, and what a program shows.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { editionOfFile } from "../../../liscript/tooling.ts";
import { useChanges } from "../observable.ts";
import { Editor } from "./editor/editor.tsx";
import { Documents } from "./files/documents.ts";
import { FileBar } from "./files/file-bar.tsx";
import { sourceInLink } from "./files/share-link.ts";
import { type Examples, Shelf } from "./files/shelf.tsx";
import { Game, Windows } from "./game/game-pane.tsx";
import { fileOf, looksLikeCartridge, useLiveCartridge } from "./game/live-cartridge.ts";
import { Repl } from "./repl/repl.tsx";
import { Session } from "./repl/session.ts";

interface Props {
  /** Empty, `example/NAME` or `share/VERSION/DATA`. */
  readonly path: readonly string[];
  readonly examples: Examples;
  startWorker(): Worker;
}

/** They outlive the page's other sections, since work that storage has refused is nowhere else. */
let keptDocuments: Documents | undefined;
/** So does the REPL, since a look at the arcade should not cost its definitions. */
let keptSession: Session | undefined;

function documentsFor(examples: Examples): Documents {
  if (keptDocuments) return keptDocuments;
  const documents = new Documents({ name: "welcome", text: examples.welcome ?? "", isHeld: false });
  addEventListener("storage", documents.follow);
  addEventListener("beforeunload", (event) => {
    if (documents.all.some(({ isUnsaved }) => isUnsaved)) event.preventDefault();
  });
  keptDocuments = documents;
  return documents;
}

function sessionFor({ startWorker }: Props): Session {
  keptSession ??= new Session(startWorker);
  return keptSession;
}

async function openPath({ path, examples }: Props, documents: Documents): Promise<void> {
  const [kind, name = "", data] = path;
  if (!kind) return;
  // Otherwise a reload would open it again.
  location.replace("#/workbench");
  if (kind === "share") documents.open({ ...(await sourceInLink(name, data)), isHeld: true });
  else if (kind === "example" && Object.hasOwn(examples, name))
    documents.open({ name, text: examples[name] as string, isHeld: false });
  else throw new Error("This address names no example and no shared file.");
}

export function Workbench(props: Props): JSX.Element {
  const documents = documentsFor(props.examples);
  const session = sessionFor(props);
  const [failure, setFailure] = useState<string>();
  const [playError, setPlayError] = useState<string>();
  const page = useRef<HTMLDivElement>(null);
  const play = useRef<() => void>(null);
  useChanges(documents);
  useChanges(session);
  const { current } = documents;
  const cartridge = useLiveCartridge(current);
  const { isCartridge } = cartridge;

  const attempt = (work: () => Promise<void>): void => {
    setFailure(undefined);
    work().catch((error: Error) => setFailure(error.message));
  };
  const run = (selection = ""): void => {
    if (current.isHeld) documents.change({ isHeld: false });
    const edition = editionOfFile(current.text);
    if (selection !== "")
      session.runFile({ name: fileOf(current), text: selection }, edition, "the selection");
    else if (isCartridge || looksLikeCartridge(current.text)) play.current?.();
    else {
      session.runFile({ name: fileOf(current), text: current.text }, edition);
      // On a phone, the output is below the screen.
      page.current?.querySelector(".bench-repl")?.scrollIntoView({ block: "nearest" });
    }
  };

  useEffect(() => setFailure(undefined), [current]);
  useEffect(() => {
    if (props.path[0]) attempt(() => openPath(props, documents));
  }, [props.path.join("/")]);
  useEffect(() => {
    // On a phone, a new window would otherwise open out of sight.
    page.current?.querySelector(".swing-window")?.scrollIntoView({ block: "nearest" });
  }, [session.windows[0]?.id]);

  const gameReports = [cartridge.error ?? "", playError ?? "", ...cartridge.warnings];
  return (
    <div class="bench" ref={page}>
      <h1 class="unseen">Liscript workbench</h1>
      <Shelf documents={documents} examples={props.examples} />
      <section class="bench-pane bench-source" aria-label="Editor">
        <FileBar
          documents={documents}
          onRun={isCartridge && !current.isHeld ? undefined : () => run()}
          attempt={attempt}
        />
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
          identity={current}
          file={fileOf(current)}
          text={current.text}
          reports={isCartridge ? gameReports : session.problems}
          vocabulary={{ names: session.names, isCartridge }}
          onChange={(text) => documents.change({ text })}
          onRun={run}
        />
      </section>
      {isCartridge ? (
        <Game
          key={current.id}
          cartridge={cartridge}
          play={play}
          playError={playError}
          onError={setPlayError}
        />
      ) : (
        <Windows session={session} />
      )}
      <Repl session={session} />
    </div>
  );
}
