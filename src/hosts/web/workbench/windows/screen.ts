// The open windows, and as much of them as may be sent to the page.
import type { HostObject } from "../../../../liscript/values.ts";
import type { BufferedImage } from "./images.ts";
import type { ScreenUpdate, View } from "./views.ts";
import { Button, Choice, type Container, Label, type SwingWindow, type Widget } from "./widgets.ts";

/** One more closes the oldest. */
const MOST_WINDOWS = 12;
/** Components, and items of combo boxes, in all windows together. */
const MOST_SHOWN_PARTS = 2000;
const MOST_SHOWN_PIXELS = 4096 * 4096;
const DEEPEST_PANEL = 20;

/** One walk through the windows. */
class Survey {
  readonly widgets = new Map<number, Widget>();
  readonly images = new Set<BufferedImage>();
  #partsLeft = MOST_SHOWN_PARTS;
  #pixelsLeft = MOST_SHOWN_PIXELS;

  view(widget: Widget, depth = 0): View {
    const { id, text, size } = widget;
    this.#partsLeft -= widget instanceof Choice ? 1 + widget.captions.length : 1;
    if (this.#partsLeft < 0 || depth > DEEPEST_PANEL) return { id, kind: "omitted" };
    this.widgets.set(id, widget);
    if (widget instanceof Label) return this.#label(widget);
    if (widget instanceof Button)
      return { id, kind: "button", text, size, isEnabled: widget.isEnabled };
    if (widget instanceof Choice)
      return { id, kind: "choice", items: widget.captions, selected: widget.selected };
    return this.#panel(widget as Container, depth);
  }

  #label({ id, text, align, font, color, fields }: Label): View {
    const image = (fields[0] as HostObject | undefined)?.fields[0] as BufferedImage | undefined;
    if (image) {
      const pixels = image.raster.width * image.raster.height;
      if (pixels > this.#pixelsLeft) return { id, kind: "omitted" };
      this.#pixelsLeft -= pixels;
      this.images.add(image);
    }
    return { id, kind: "label", text, align, font, color, imageId: image?.id };
  }

  #panel({ id, grid, fields }: Container, depth: number): View {
    const children: View[] = [];
    for (const child of fields) {
      children.push(this.view(child as Widget, depth + 1));
      if (this.#partsLeft < 0) break;
    }
    // As in Swing, a number of rows overrules the number of columns.
    const columns = grid && (grid.rows > 0 ? Math.ceil(fields.length / grid.rows) : grid.columns);
    return { id, kind: "panel", children, columns: columns && Math.min(columns, fields.length) };
  }
}

export class Screen {
  /** The newest first. */
  frames: readonly SwingWindow[] = [];
  #shown = new Map<number, Widget>();
  #sentVersions = new Map<number, number>();
  #sentWindows = "[]";

  setVisible(frame: SwingWindow, isVisible: boolean): void {
    if (!isVisible) this.frames = this.frames.filter((other) => other !== frame);
    if (!isVisible || this.frames.includes(frame)) return;
    this.frames = [frame, ...this.frames].slice(0, MOST_WINDOWS);
  }

  /** Among what the page was last sent. */
  find(id: number): Widget | undefined {
    return this.#shown.get(id);
  }

  /** Undefined if nothing has changed since the last call. */
  takeUpdate(): ScreenUpdate | undefined {
    const survey = new Survey();
    const windows = this.frames
      .toSorted((left, right) => Number(right.isOnTop) - Number(left.isOnTop))
      .map((frame) => {
        survey.widgets.set(frame.id, frame);
        return { id: frame.id, title: frame.text, size: frame.size, content: survey.view(frame) };
      });
    const images = [...survey.images];
    const pictures = images
      .filter(({ id, version }) => this.#sentVersions.get(id) !== version)
      .map(({ id, raster }) => ({ id, pixels: raster.copy() }));
    const written = JSON.stringify(windows);
    if (pictures.length === 0 && written === this.#sentWindows) return undefined;
    this.#shown = survey.widgets;
    this.#sentWindows = written;
    this.#sentVersions = new Map(images.map(({ id, version }) => [id, version]));
    return { windows, pictures, imageIds: images.map(({ id }) => id) };
  }
}
