// The state of Swing's components. Each keeps the Liscript values that it holds in `fields`, where
// the memory limit counts them.
import { allocate, BYTES, Fault, spend } from "../../../../liscript/extending.ts";
import { type HostClass, HostObject } from "../../../../liscript/values.ts";
import type { Size } from "./views.ts";

const WIDGET_BYTES = 1000;
export const LONGEST_TEXT = 400;
const MOST_PARTS = 1000;

let widgetsMade = 0;

export class Widget extends HostObject {
  readonly id = ++widgetsMade;
  /** Weak, since the memory limit does not count what only a child holds. */
  parent: WeakRef<Container> | undefined;
  text = "";
  size: Size | undefined;

  constructor(type: HostClass) {
    super(type);
    this.outsideBytes = WIDGET_BYTES;
    allocate(WIDGET_BYTES);
  }

  /** The window that it is in. */
  get window(): SwingWindow | undefined {
    const outer = this.parent?.deref();
    return outer instanceof SwingWindow ? outer : outer?.window;
  }

  makeRoomForPart(): void {
    if (this.fields.length >= MOST_PARTS)
      throw new Fault(`a ${this.type.name} holds at most ${MOST_PARTS} things`);
    allocate(BYTES.word);
  }
}

/** Its fields are its children. */
export class Container extends Widget {
  grid: { rows: number; columns: number } | undefined;

  /** As in Swing, the child leaves the container that it was in. */
  add(child: Widget): void {
    for (let outer: Widget | undefined = this; outer; outer = outer.parent?.deref()) {
      if (outer === child)
        throw new Fault("a panel cannot be added to itself, or to one inside it");
      spend(1);
    }
    this.makeRoomForPart();
    child.parent?.deref()?.remove(child);
    child.parent = new WeakRef(this);
    this.fields.push(child);
  }

  remove(child: Widget): void {
    const index = this.fields.indexOf(child);
    if (index < 0) return;
    this.fields.splice(index, 1);
    child.parent = undefined;
  }
}

export class SwingWindow extends Container {
  isOnTop = false;
  /** The file whose run first showed it. */
  program: string | undefined;
}

/** Its one field is its icon, whose one field is an image. */
export class Label extends Widget {
  align: "left" | "center" | "right" = "left";
  font: string | undefined;
  color: string | undefined;
}

/** Its one field is the function that a click calls. */
export class Button extends Widget {
  isEnabled = true;
  /** Where that function prints and reads. */
  tab = 0;
}

/** Its fields are its items. */
export class Choice extends Widget {
  readonly captions: string[] = [];
  selected = 0;
}
