// What can be done with the file in the editor.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { UserError } from "../../../../common/user-error.ts";
import { MARK_NAME, NEWEST_EDITION } from "../../../../liscript/tooling.ts";
import { download, FileButton, readFile } from "../../files.tsx";
import { type Documents, fileOf } from "./documents.ts";
import { programOf } from "./programs.ts";
import { fragmentFor } from "./share-link.ts";

const MOST_MEGABYTES = 1;
const NEW_FILE = `(${MARK_NAME} ${NEWEST_EDITION})\n`;

interface Props {
  readonly documents: Documents;
  onRun(): void;
  /** Shows why the work failed, if it does. */
  attempt(work: () => Promise<void>): void;
}

interface Link {
  readonly address: string;
  /** What it holds. */
  readonly name: string;
  readonly text: string;
  readonly isCopied: boolean;
}

async function copied(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function NameField({ documents }: Pick<Props, "documents">): JSX.Element {
  // An animation draws the page anew many times a second, which must not undo typing.
  const [typed, setTyped] = useState<string>();
  const rename = (): void => {
    if (typed !== undefined && typed !== documents.current.name) documents.change({ name: typed });
    setTyped(undefined);
  };
  // A reload takes no focus away first.
  useLayoutEffect(() => {
    addEventListener("pagehide", rename);
    return () => removeEventListener("pagehide", rename);
  });
  const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Enter" && !isComposing) rename();
    if (key === "Escape") setTyped(undefined);
  };
  return (
    <input
      class="bench-name"
      aria-label="File name"
      spellcheck={false}
      autocapitalize="off"
      autocorrect="off"
      value={typed ?? documents.current.name}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={onKeyDown}
      onBlur={rename}
    />
  );
}

export function FileBar({ documents, onRun, attempt }: Props): JSX.Element {
  const { current } = documents;
  const { source, problem } = programOf(current, documents);
  const [link, setLink] = useState<Link>();
  const open = async (file: File): Promise<void> =>
    documents.open({ name: file.name, text: await readFile(file, MOST_MEGABYTES), isHeld: false });
  const share = async (): Promise<void> => {
    if (problem) throw new UserError(problem.text);
    const { name } = current;
    const { text } = source;
    const address = new URL(await fragmentFor({ name, text }), location.href).href;
    setLink({ address, name, text, isCopied: await copied(address) });
  };
  const remove = (): void => {
    if (
      ["", NEW_FILE].includes(current.text) ||
      confirm(`Delete ${current.name} from this browser?`)
    )
      documents.remove(current);
  };
  return (
    <>
      <div class="bench-head">
        <button type="button" class="primary bench-run" title="Ctrl+Enter" onClick={onRun}>
          <span aria-hidden="true">▶ </span>Run
        </button>
        <NameField key={current} documents={documents} />
        <div class="bench-actions">
          <button
            type="button"
            onClick={() => documents.open({ name: "untitled", text: NEW_FILE, isHeld: false })}
          >
            New
          </button>
          <FileButton onFile={(file) => attempt(() => open(file))}>Open</FileButton>
          <button type="button" onClick={() => download(fileOf(current), current.text)}>
            Save
          </button>
          <button type="button" onClick={() => attempt(share)}>
            Share
          </button>
          <button type="button" onClick={remove}>
            Delete
          </button>
        </div>
      </div>
      {link?.text === source.text && link.name === current.name && (
        <div class="bench-notice row">
          <span role="status">{link.isCopied ? "The link is copied." : "Copy this link."}</span>
          <input
            aria-label="Share link"
            readOnly
            value={link.address}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <button type="button" onClick={() => setLink(undefined)}>
            Done
          </button>
        </div>
      )}
    </>
  );
}
