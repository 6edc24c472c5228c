// The examples call every member that programs for the original Liscript use.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { SYSTEM_CLOCK } from "../../src/hosts/embed/platform.ts";
import { IMAGE_CLASSES } from "../../src/hosts/web/workbench/windows/images.ts";
import { Raster } from "../../src/hosts/web/workbench/windows/raster.ts";
import { swingClasses } from "../../src/hosts/web/workbench/windows/swing.ts";
import { Environment } from "../../src/liscript/environment.ts";
import { callMember } from "../../src/liscript/java/reflection.ts";
import { typeName } from "../../src/liscript/values/kinds.ts";
import { HostClass } from "../../src/liscript/values/values.ts";

vi.mock("../../src/liscript/java/reflection.ts", { spy: true });
// Lettering needs a browser, in which the other suites run it.
vi.mock("../../src/hosts/web/workbench/windows/lettering.ts", async (original) => ({
  ...(await original()),
  drawText: () => 0,
}));

const TABLE = {
  Random: "new/0 new/1 nextInt/1",
  Math: "sin/1 cos/1 random/0 sqrt/1 pow/2",
  Double: "intValue/0",
  Integer: "toString/0",
  String: "toString/0 length/0 toCharArray/0",
  Thread: "sleep/1 sleep/2",
  System: "currentTimeMillis/0",
  HashMap: "new/0 put/2 get/1 size/0",
  Calendar: "getInstance/0 getTime/0",
  SimpleDateFormat: "new/1 format/1",
  Color: "new/3",
  BufferedImage: "new/3 createGraphics/0",
  Graphics2D: `setColor/1 setBackground/1 clearRect/4 drawLine/4 fillOval/4 drawOval/4
    fillPolygon/1 drawPolygon/1 fill3DRect/5 setFont/1 drawChars/5`,
  Polygon: "new/0 addPoint/2",
  Font: "new/3",
  JFrame: `new/0 setLayout/1 add/1 remove/1 pack/0 setVisible/1 setTitle/1 setBounds/4
    setAlwaysOnTop/1 setLocationByPlatform/1 revalidate/0 repaint/0`,
  FlowLayout: "new/0",
  GridLayout: "new/2",
  Dimension: "new/2",
  ImageIcon: "new/0 setImage/1",
  JLabel: "new/0 new/1 new/2 setIcon/1 setText/1 setFont/1 setForeground/1",
  JPanel: "new/0 setLayout/1 add/1",
  JComboBox: "new/0 addItem/1 setSelectedItem/1 getSelectedItem/0",
  GuiButton: "new/0 setText/1 setLambda/1 setEnabled/1 setPreferredSize/1",
};

test("the examples call every member of the table, without a warning", () => {
  const environment = new Environment({
    memoryBytes: 2 ** 26,
    newSeed: () => 1,
    clock: SYSTEM_CLOCK,
    classes: [...IMAGE_CLASSES, ...swingClasses({ setVisible() {}, currentTab: () => 1 })],
  });
  const folder = new URL("../../examples/graphics/", import.meta.url);
  const programs = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  for (const text of [...programs, "(roll-dice)"]) {
    const thread = environment.start({ name: "example", text });
    while (thread.run(1e6).kind === "running");
    expect(thread.status.error).toBeUndefined();
    expect(thread.outbox.takeWarnings()).toEqual([]);
  }

  const called = new Set(
    callMember.mock.calls.map(([[target, member, ...args]]) => {
      const owner = target instanceof HostClass ? target.name.split(".").at(-1) : typeName(target);
      return `${owner}.${member.value}/${args.length}`;
    }),
  );
  const wanted = Object.entries(TABLE).flatMap(([owner, members]) =>
    members.split(/\s+/).map((member) => `${owner}.${member}`),
  );
  expect(wanted.filter((member) => !called.has(member))).toEqual([]);
});

function sketch(draw) {
  vi.stubGlobal("ImageData", Array);
  const raster = new Raster(5, 5).using([255, 0, 0]);
  draw(raster);
  const [bytes] = raster.copy();
  const cells = Array.from({ length: 25 }, (_, index) => (bytes[4 * index] ? "#" : "."));
  return cells.join("").match(/.{5}/g).join(" ");
}

test.each([
  ["fillBox", [[-2, 3, 4, 9]], "..... ..... ..... ##... ##..."],
  ["fillBox", [[7, 0, 4, 2]], "..... ..... ..... ..... ....."],
  ["fillOval", [[0, 0, 5, 5]], ".###. ##### ##### ##### .###."],
  ["outlineOval", [[0, 0, 4, 4]], ".###. #...# #...# #...# .###."],
  [
    "line",
    [
      [-2e9, -2e9],
      [2e9, 2e9],
    ],
    "#.... .#... ..#.. ...#. ....#",
  ],
  [
    "fillPolygon",
    [
      [
        [1, 1],
        [4, 1],
        [4, 3],
        [1, 3],
      ],
    ],
    "..... .###. .###. ..... .....",
  ],
])("%s covers whole pixels, and only inside the image", (method, args, expected) => {
  expect(sketch((raster) => raster[method](...args))).toBe(expected);
});
