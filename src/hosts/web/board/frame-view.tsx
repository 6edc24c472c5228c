// A game's frame: grids on canvases, and all else as text.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Frame, LogPanel, Panel, TextPanel, ValuesPanel } from "../../../kernel/frame.ts";
import { useTheme } from "../theme.ts";
import { useSize } from "../use-size.ts";
import { arrange, cellOf, type Placed } from "./fit-frame.ts";
import { GridCanvas, type OnPoint } from "./grid-canvas.tsx";
import { colorOf } from "./paint-grid.ts";

function Values({ values }: ValuesPanel): JSX.Element {
  return (
    <dl class="values">
      {values.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Lines({ lines }: TextPanel): JSX.Element {
  const theme = useTheme();
  return (
    <div class="lines">
      {lines.map(({ text, color = "plain", done }, index) => (
        <p key={index} style={{ "--ink": colorOf(color, theme) }}>
          {done ? <s>{text.trimEnd()}</s> : text.trimEnd() || "\u00a0"}
        </p>
      ))}
    </div>
  );
}

function Log({ messages = [], title = "Messages" }: LogPanel): JSX.Element {
  const [log, size] = useSize();
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [messages.length, messages.at(-1), size?.width, size?.height]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to do that
    <div ref={log} class="log" role="log" aria-label={title} tabIndex={0}>
      {messages.map((message, index) => (
        <p key={index}>{message}</p>
      ))}
    </div>
  );
}

function contentOf(panel: Panel, cell: number, onPoint: OnPoint | undefined): JSX.Element {
  switch (panel.kind) {
    case "grid":
      return (
        <div class={`board ${panel.border}`}>
          <GridCanvas
            board={panel}
            cell={cell}
            label={panel.title ?? panel.name}
            onPoint={panel.takesPointer ? onPoint : undefined}
          />
        </div>
      );
    case "values":
      return <Values {...panel} />;
    case "text":
      return <Lines {...panel} />;
    case "log":
      return <Log {...panel} />;
  }
}

/** It fills the height that a column of flex items gives it. */
export function FrameView({
  frame,
  onPoint,
}: {
  readonly frame: Frame;
  readonly onPoint?: OnPoint;
}): JSX.Element {
  const [room, size] = useSize();
  const { columns, below, cell, isNarrow } = arrange(frame.panels, size ?? { width: 0, height: 0 });
  const show = (panel: Placed): JSX.Element => (
    <div key={panel.name} class={`panel ${panel.kind}-panel`}>
      {(panel.title?.trim() || (panel.title && !isNarrow)) && (
        <p class="panel-title">{panel.title}</p>
      )}
      {contentOf(panel, cellOf(panel, cell), onPoint)}
    </div>
  );
  return (
    <div ref={room} class="frame-room">
      {size && (
        <div
          class={isNarrow ? "frame narrow" : "frame"}
          tabIndex={below.length > 0 ? 0 : undefined}
        >
          <div class="columns">
            {columns.map((column) => (
              <div key={column[0]?.column} class="column">
                {column.map(show)}
              </div>
            ))}
          </div>
          {below.length > 0 && <div class="below">{below.map(show)}</div>}
        </div>
      )}
    </div>
  );
}
