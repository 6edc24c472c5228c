// A program's windows, as panels.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../repl/session.ts";
import type { View, WindowView } from "./views.ts";

interface Props<Shown> {
  readonly session: Session;
  readonly view: Shown;
  /** The text of the label before it, which is all that Swing has to name a combo box. */
  readonly caption?: string | undefined;
}

type ViewOf<Kind> = Extract<View, { kind: Kind }>;

function Picture({ pixels }: { readonly pixels: ImageData }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0), [pixels]);
  const { width, height } = pixels;
  const label = `A picture of ${width} by ${height} pixels`;
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}

function Panel({ session, view }: Props<ViewOf<"panel">>): JSX.Element {
  const { columns, children } = view;
  const style = columns ? { gridTemplateColumns: `repeat(${columns}, 1fr)` } : undefined;
  return (
    <div class={columns ? "swing-grid" : "swing-flow"} style={style}>
      {children.map((child, index) => {
        const before = children[index - 1];
        const caption = before?.kind === "label" ? before.text : undefined;
        return <Component key={child.id} session={session} view={child} caption={caption} />;
      })}
    </div>
  );
}

function Label({ session, view }: Props<ViewOf<"label">>): JSX.Element {
  const { text, align, font, color, imageId } = view;
  const pixels = imageId === undefined ? undefined : session.pictures.get(imageId);
  return (
    <div class="swing-label" style={{ justifyContent: align, font, color }}>
      {pixels && <Picture pixels={pixels} />}
      {text}
    </div>
  );
}

function Component({ session, view, caption }: Props<View>): JSX.Element {
  const { id } = view;
  switch (view.kind) {
    case "panel":
      return <Panel session={session} view={view} />;
    case "label":
      return <Label session={session} view={view} />;
    case "button":
      return (
        <button
          type="button"
          aria-label={view.text.trim() === "" ? "Unnamed button" : undefined}
          style={
            view.size && { minWidth: `${view.size.width}px`, minHeight: `${view.size.height}px` }
          }
          disabled={!view.isEnabled}
          onClick={() => session.send({ kind: "click", id })}
        >
          {view.text}
        </button>
      );
    case "choice":
      return (
        <select
          aria-label={caption?.trim() || "Choice"}
          value={view.selected}
          onChange={({ currentTarget }) => session.select(view, currentTarget.selectedIndex)}
        >
          {view.items.map((item, index) => (
            <option key={index} value={index}>
              {item}
            </option>
          ))}
        </select>
      );
    case "omitted":
      return <p>(Too much to show)</p>;
  }
}

export function Window({ session, view }: Props<WindowView>): JSX.Element {
  const { id, size, content } = view;
  const title = view.title.trim() || "Window";
  return (
    <section class="swing-window" aria-label={title} style={size && { width: `${size.width}px` }}>
      <header>
        <h2>{title}</h2>
        <button
          type="button"
          aria-label={`Close ${title}`}
          onClick={() => session.send({ kind: "close", id })}
        >
          ×
        </button>
      </header>
      <div class="swing-content">
        <Component session={session} view={content} />
      </div>
    </section>
  );
}
