// The classes of windows and their components, as Liscript calls them.
import { clamp } from "../../../../common/clamp.ts";
import {
  allocate,
  BYTES,
  expectBoolean,
  expectObject,
  expectString,
  instanceOf,
  type Method,
  WrongValue,
} from "../../../../liscript/extending.ts";
import {
  HostClass,
  HostObject,
  isFunction,
  OK,
  orderOf,
  sketch,
  Text,
  type Value,
} from "../../../../liscript/values.ts";
import { expectColor, expectInt, IMAGE } from "./images.ts";
import { cssFont } from "./lettering.ts";
import type { Size } from "./views.ts";
import { Button, Choice, Container, Label, LONGEST_TEXT, SwingWindow, Widget } from "./widgets.ts";

export interface Desktop {
  setVisible(frame: SwingWindow, isVisible: boolean): void;
  /** The tab whose evaluation is running. */
  currentTab(): number;
}

type Setter<Self> = (self: Self, ...args: Value[]) => unknown;

const LARGEST_SIZE = 4096;
const ALIGNMENTS: ReadonlyMap<Value, Label["align"]> = new Map([
  [0, "center"],
  [2, "left"],
  [4, "right"],
  [10, "left"],
  [11, "right"],
]);

/** Methods without a result. */
function setters<Self extends HostObject>(
  table: Readonly<Record<string, Setter<Self>>>,
): Record<string, Method<HostObject>> {
  const methodFor =
    (set: Setter<Self>): Method<HostObject> =>
    (self, args) => {
      set(self as Self, ...args);
      return OK;
    };
  return Object.fromEntries(Object.entries(table).map(([name, set]) => [name, methodFor(set)]));
}

function expectComponent(value: Value): Widget {
  if (value instanceof Widget && !(value instanceof SwingWindow)) return value;
  throw new WrongValue("a label, a button, a combo box or a panel", value);
}

function sizeOf(width: Value | undefined, height: Value | undefined): Size {
  const side = (value: Value | undefined): number => clamp(expectInt(value), 0, LARGEST_SIZE);
  return { width: side(width), height: side(height) };
}

function setText(widget: Widget, text: Value): void {
  widget.text = expectString(text).slice(0, LONGEST_TEXT);
}

function setLayout(container: Container, layout: Value): void {
  const name = layout instanceof HostObject ? layout.type.name : "";
  if (!name.endsWith("Layout")) throw new WrongValue("a FlowLayout or a GridLayout", layout);
  const [rows = 1, columns = 0] = (layout as HostObject).fields as number[];
  container.grid = name === "java.awt.GridLayout" ? { rows, columns } : undefined;
}

/** The page lays out and paints by itself, so some of these have nothing to do. */
const CONTAINER_METHODS = setters<Container>({
  "setLayout/1": setLayout,
  "add/1": (container, child) => container.add(expectComponent(child)),
  "remove/1": (container, child) => container.remove(expectComponent(child)),
  "revalidate/0": () => {},
  "repaint/0": () => {},
});

function frameClass(desktop: Desktop): HostClass {
  return new HostClass({
    name: "javax.swing.JFrame",
    statics: { "new/0": (type) => new SwingWindow(type) },
    methods: {
      ...CONTAINER_METHODS,
      ...setters<SwingWindow>({
        "setTitle/1": setText,
        "setVisible/1": (frame, isVisible) => desktop.setVisible(frame, expectBoolean(isVisible)),
        "setLocationByPlatform/1": (_frame, flag) => expectBoolean(flag),
        "pack/0": (frame) => {
          frame.size = undefined;
        },
        "setBounds/4": (frame, x, y, width, height) => {
          expectInt(x);
          expectInt(y);
          frame.size = sizeOf(width, height);
        },
        "setAlwaysOnTop/1": (frame, flag) => {
          frame.isOnTop = expectBoolean(flag);
        },
      }),
    },
  });
}

const PANEL = new HostClass({
  name: "javax.swing.JPanel",
  statics: { "new/0": (type) => new Container(type) },
  methods: CONTAINER_METHODS,
});

const ICON = new HostClass({
  name: "javax.swing.ImageIcon",
  statics: { "new/0": (type) => instanceOf(type) },
  methods: setters({
    "setImage/1": ({ fields }, image) => {
      fields[0] = expectObject(image, IMAGE.name);
    },
  }),
});

const newLabel: Method<HostClass> = (type, [text, align]) => {
  const label = new Label(type);
  if (text !== undefined) setText(label, text);
  if (align === undefined) return label;
  const alignment = ALIGNMENTS.get(align);
  if (!alignment) throw new WrongValue("0 for the centre, 2 for left or 4 for right", align);
  label.align = alignment;
  return label;
};

const LABEL = new HostClass({
  name: "javax.swing.JLabel",
  statics: { "new/0": newLabel, "new/1": newLabel, "new/2": newLabel },
  methods: setters<Label>({
    "setText/1": setText,
    "setIcon/1": ({ fields }, icon) => {
      fields[0] = expectObject(icon, ICON.name);
    },
    "setFont/1": (label, font) => {
      label.font = cssFont(expectObject(font, "java.awt.Font"));
    },
    "setForeground/1": (label, color) => {
      label.color = `rgb(${expectColor(color).join(" ")})`;
    },
  }),
});

function addItem(choice: Choice, item: Value): void {
  const caption =
    item instanceof Text ? item.value.slice(0, LONGEST_TEXT) : sketch(item, LONGEST_TEXT);
  choice.makeRoomForPart();
  allocate(caption.length * BYTES.character);
  choice.outsideBytes += caption.length * BYTES.character;
  choice.captions.push(caption);
  choice.fields.push(item);
}

function select(choice: Choice, wanted: Value): void {
  const isWanted = (item: Value): boolean =>
    item === wanted || (isData(item) && isData(wanted) && orderOf(item) === orderOf(wanted));
  const index = choice.fields.findIndex(isWanted);
  if (index >= 0) choice.selected = index;
}

function isData(value: Value): boolean {
  return !isFunction(value) && !(value instanceof HostObject && !value.type.isValue);
}

const CHOICE = new HostClass({
  name: "javax.swing.JComboBox",
  statics: { "new/0": (type) => new Choice(type) },
  methods: {
    ...setters<Choice>({ "addItem/1": addItem, "setSelectedItem/1": select }),
    "getSelectedItem/0": (self) => {
      const item = self.fields[(self as Choice).selected];
      return item === undefined ? OK : item;
    },
  },
});

function buttonClass(desktop: Desktop): HostClass {
  return new HostClass({
    name: "ivana.liscript.gui.swing.GuiButton",
    statics: { "new/0": (type) => new Button(type) },
    methods: setters<Button>({
      "setText/1": setText,
      "setLambda/1": (button, action) => {
        if (!isFunction(action)) throw new WrongValue("a function", action);
        button.fields[0] = action;
        button.tab = desktop.currentTab();
      },
      "setEnabled/1": (button, flag) => {
        button.isEnabled = expectBoolean(flag);
      },
      "setPreferredSize/1": (button, size) => {
        const [width, height] = expectObject(size, "java.awt.Dimension").fields;
        button.size = sizeOf(width, height);
      },
    }),
  });
}

export function swingClasses(desktop: Desktop): HostClass[] {
  return [frameClass(desktop), PANEL, ICON, LABEL, CHOICE, buttonClass(desktop)];
}
