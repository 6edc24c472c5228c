// Makes a GIF in a worker, saves it, shows it, and offers to make it again in another way.

import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { capitalized } from "../../../common/text.ts";
import { UserError } from "../../../common/user-error.ts";
import { GIF_LIMITS, type GifWishes, readSpeed, readTime } from "../../../gif/wishes.ts";
import type { Replay } from "../../../kernel/replay.ts";
import { download } from "../files.tsx";
import { describeWorkerFailure } from "../load-failure.ts";
import type { GifNews, GifOrder } from "./protocol.ts";

interface Props {
  readonly replay: Replay;
  startWorker(): Worker;
  close(): void;
}

type Shown = GifNews & { readonly address?: string };

const SCALES = Array.from({ length: GIF_LIMITS.scale }, (_, index) => String(index + 1));

function fileNameOf({ title, game }: Replay): string {
  const words = (title ?? game).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [game];
  return `${words.join("-")}.gif`;
}

/** Closing the dialog, or asking again, ends the worker. */
function useGif({ replay, startWorker }: Props, wishes: GifWishes): Shown {
  const [shown, setShown] = useState<Shown>({ kind: "progress", share: 0 });
  useLayoutEffect(() => {
    const worker = startWorker();
    let address: string | undefined;
    setShown({ kind: "progress", share: 0 });
    worker.onmessage = ({ data: news }: MessageEvent<GifNews>) => {
      if (news.kind === "done") {
        address = URL.createObjectURL(new Blob([news.bytes], { type: "image/gif" }));
        download(fileNameOf(replay), news.bytes, "image/gif");
      }
      setShown({ ...news, address });
    };
    worker.onerror = (event) =>
      setShown({
        kind: "failed",
        message: describeWorkerFailure(event, "That failed, perhaps for lack of memory."),
      });
    worker.postMessage({ replay, wishes } satisfies GifOrder);
    return () => {
      worker.onmessage = null;
      worker.terminate();
      if (address) URL.revokeObjectURL(address);
    };
  }, [wishes]);
  return shown;
}

function GifForm(props: Props): JSX.Element {
  const [wishes, setWishes] = useState<GifWishes>({});
  const [typed, setTyped] = useState({ from: "", to: "", speed: "", scale: "1" });
  const [mistake, setMistake] = useState<string>();
  const shown = useGif(props, wishes);
  // A Field makes its id from its place in the page's tree, which would clash with one outside it.
  const entry = (name: keyof typeof typed, label: string, placeholder: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        value={typed[name]}
        placeholder={placeholder}
        onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
      />
    </label>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    const given = (text: string, read: (text: string) => number): number | undefined =>
      text.trim() === "" ? undefined : read(text);
    try {
      const { from, to, speed, scale } = typed;
      setWishes({
        from: given(from, readTime),
        to: given(to, readTime),
        speed: given(speed, readSpeed),
        scale: Number(scale),
      });
      setMistake(undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setMistake(error.message);
    }
  };
  const trouble =
    mistake ?? (shown.kind === "failed" && capitalized(shown.message).replace(/\.?$/, "."));
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row gif-head">
        <h2 id="gif-title">Save GIF</h2>
        <button type="button" onClick={props.close}>
          {shown.kind === "progress" ? "Cancel" : "Close"}
        </button>
      </div>
      <div class="gif-preview">
        {shown.kind === "progress" && <progress aria-label="Drawing" value={shown.share} />}
        {shown.address && (
          <img src={shown.address} alt={`The replay of ${props.replay.title ?? "the game"}`} />
        )}
      </div>
      <p role="status" class={trouble ? "error" : "muted"}>
        {trouble ||
          (shown.kind === "done"
            ? `Saved ${fileNameOf(props.replay)}: ${shown.description}`
            : "Drawing…")}
      </p>
      <div class="gif-wishes">
        {entry("from", "Start", "0:00")}
        {entry("to", "End", "the end")}
        {entry("speed", "Speed", "usual")}
        <label class="field">
          Scale
          <select
            value={typed.scale}
            onChange={({ currentTarget }) => setTyped({ ...typed, scale: currentTarget.value })}
          >
            {SCALES.map((scale) => (
              <option key={scale}>{scale}</option>
            ))}
          </select>
        </label>
      </div>
      <button type="submit" class="primary">
        Save again
      </button>
    </form>
  );
}

/** It stands outside the page's own tree, so that its keys never reach a game. */
export function openGifDialog(replay: Replay, startWorker: () => Worker): void {
  if (document.querySelector(".gif-dialog")) return;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = (): void => dialog.close();
  dialog.className = "card gif-dialog";
  dialog.setAttribute("aria-labelledby", "gif-title");
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    render(null, dialog);
    dialog.remove();
  });
  addEventListener("hashchange", close);
  render(<GifForm replay={replay} startWorker={startWorker} close={close} />, dialog);
  dialog.showModal();
}
