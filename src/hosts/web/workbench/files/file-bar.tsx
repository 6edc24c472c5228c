// What can be done with the file in the editor.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download, FileButton, readFile } from "../../files.tsx";
import { fileOf } from "../game/live-cartridge.ts";
import type { Documents } from "./documents.ts";
import { fragmentFor } from "./share-link.ts";

const MOST_MEGABYTES = 1;

interface Props {
  readonly documents: Documents;
  /** A cartridge that is already playing has nothing to run. */
  readonly onRun: (() => void) | undefined;
  /** Shows why the work failed, if it does. */
  attempt(work: () => Promise<void>): void;
}

interface Link {
  readonly address: string;
  /** The source that it holds. */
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

export function FileBar({ documents, onRun, attempt }: Props): JSX.Element {
  const { current } = documents;
  const [link, setLink] = useState<Link>();
  // An animation draws the page anew many times a second, which must not undo typing.
  const [typedName, setTypedName] = useState<string>();
  const open = async (file: File): Promise<void> =>
    documents.open({ name: file.name, text: await readFile(file, MOST_MEGABYTES), isHeld: false });
  const share = async (): Promise<void> => {
    const { text } = current;
    const address = new URL(await fragmentFor(current), location.href).href;
    setLink({ address, text, isCopied: await copied(address) });
  };
  const remove = (): void => {
    if (current.text === "" || confirm(`Delete ${current.name} from this browser?`))
      documents.remove(current);
  };
  const rename = (): void => {
    if (typedName !== undefined) documents.change({ name: typedName });
    setTypedName(undefined);
  };
  return (
    <>
      <div class="bench-head">
        {onRun && (
          <button type="button" class="primary" title="Ctrl+Enter" onClick={onRun}>
            <span aria-hidden="true">▶ </span>Run
          </button>
        )}
        <input
          class="bench-name"
          aria-label="File name"
          spellcheck={false}
          value={typedName ?? current.name}
          onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
          onChange={rename}
        />
        <div class="bench-actions">
          <button
            type="button"
            onClick={() => documents.open({ name: "untitled", text: "", isHeld: false })}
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
      {link?.text === current.text && (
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
