import { describe, expect, test } from "vitest";
import {
  accessibilityFaults,
  alerts,
  button,
  DESKTOP,
  eventually,
  PHONE,
  usePlayground,
} from "./support/browser.ts";
import {
  editor,
  enter,
  HOME,
  output,
  pixel,
  runExample,
  source,
  state as stateOf,
  write,
} from "./support/workbench.ts";

const open = usePlayground();
const windowNamed = (page, name) => page.getByRole("region", { name, exact: true });

describe("the examples", () => {
  test("still pictures, a form and a clock", async () => {
    const page = await open(HOME);
    await button(page, "Run").click();
    const flower = windowNamed(page, "Sunflower").getByRole("img");
    await eventually(() => pixel(flower, 163, 172)).toEqual([255, 230, 60]);
    await button(page, "Close Sunflower").click();
    await flower.waitFor({ state: "detached" });

    await runExample(page, "gallery");
    const star = windowNamed(page, "Gallery").getByRole("img").nth(1);
    await eventually(() => pixel(star, 100, 92)).toEqual([250, 200, 60]);
    expect(await pixel(star, 2, 2)).toEqual([70, 20, 60]);
    const caption = () =>
      star.evaluate((canvas) =>
        [...canvas.getContext("2d").getImageData(8, 180, 30, 12).data].join(),
      );
    await eventually(caption).toContain("255,255,255,255");

    await runExample(page, "dice");
    const dice = windowNamed(page, "Dice");
    expect(await button(dice, "Clear").isDisabled()).toBe(true);
    await dice.getByRole("combobox", { name: "Dice" }).selectOption({ label: "1" });
    await button(dice, "Roll").click();
    await dice.getByText("Different totals: 6").waitFor();
    await eventually(() => pixel(dice.getByRole("img"), 12, 150)).toEqual([60, 170, 180]);
    await button(dice, "Clear").click();
    await eventually(() => pixel(dice.getByRole("img"), 12, 150)).toEqual([0, 0, 0]);

    await runExample(page, "clock");
    await windowNamed(page, "Clock")
      .getByText(/^\d\d:\d\d:\d\d$/)
      .waitFor();
  });

  test("an animation moves, and a game has its timer in one tab and reads in another", async () => {
    const page = await open(HOME);
    await runExample(page, "orbits");
    const sky = windowNamed(page, "Orbits").getByRole("img");
    await eventually(() => pixel(sky, 160, 160)).toEqual([255, 210, 70]);
    const picture = () => sky.evaluate((canvas) => canvas.toDataURL());
    await eventually(picture).not.toBe(await picture());
    await button(page, "Stop").click();

    await runExample(page, "moles");
    const lawn = windowNamed(page, "Moles");
    await lawn.waitFor();
    await button(page, "New tab").click();
    await enter(page, "(defn random (n) 8) (whack)");
    // Until then the mole may come to that hole by chance, and leave it again.
    await page.getByRole("textbox", { name: "Input for read" }).waitFor();
    await eventually(() => pixel(lawn.getByRole("img"), 225, 200)).toEqual([240, 170, 90]);
    await enter(page, "9", "Input for read");
    await lawn.getByText("Hits: 1, misses: 0").waitFor();
    await enter(page, "quit", "Input for read");
    await eventually(() => output(page)).toContain("You hit 1.");
  });

  test("after a press of Run, what is typed answers the program's question", async () => {
    const page = await open(HOME);
    await write(page, '(print "Hello, " (read "Name?"))');
    await button(page, "Run").click();
    await page.getByRole("textbox", { name: "Input for read" }).waitFor();
    await page.keyboard.type("Ann\n");
    await eventually(() => output(page)).toMatch(/Ann\s+Ann/);
    expect((await output(page)).match(/Running/g)).toHaveLength(1);
  });
});

test("running a file again replaces its windows and its loop", async () => {
  const page = await open(HOME);
  await runExample(page, "dice");
  await button(page, "Roll").click();
  await page.getByText(/Different totals: [1-9]/).waitFor();
  await button(page, "Run").click();
  await page.getByText(/Different totals: [1-9]/).waitFor({ state: "detached" });
  await eventually(() => windowNamed(page, "Dice").count()).toBe(1);

  await runExample(page, "orbits");
  const first = await windowNamed(page, "Orbits").elementHandle();
  await button(page, "Run").click();
  await first.waitForElementState("hidden");
  await eventually(() => page.locator(".swing-window h2").allInnerTexts()).toEqual([
    "Orbits",
    "Dice",
  ]);
  expect(await page.getByRole("button", { name: /^REPL/ }).count()).toBe(1);
  await page.keyboard.press("Control+c");
  await page.getByRole("button", { name: /REPL 1.*idle/ }).waitFor();
  expect((await output(page)).match(/Stopped/g)).toHaveLength(1);
});

test("the REPL has commands, numbers its entries, and completes with Tab", async () => {
  const page = await open(HOME);
  const field = page.getByRole("textbox", { name: "Expression" });
  for (const [entry, answer] of [
    ["(defn square (x) (* x x))", /1> \(defn.*\s+OK/],
    ["!help square", /2> !help square\s+square is your own definition:\n.*\(\* x x\)/],
    ["!help sqare", /sqare is not defined; try square/],
    ["!help", /!seed N/],
    ["!load nothing", /there is no file nothing; try welcome.liscript/],
    ["!lod", /there is no command !lod/],
    ["!seed many", /!seed needs a whole number/],
    ["(/ 1 0)", /2> \(\/ 1 0\)\s+<2>:1:1: error/],
  ]) {
    await enter(page, entry);
    await eventually(() => output(page)).toMatch(answer);
  }
  for (const [typed, completed] of [
    ["(squa", "(square"],
    ["!load w", "!load welcome.liscript"],
    ["(list-", "(list-"],
  ]) {
    await field.fill(typed);
    await field.press("Tab");
    expect(await field.inputValue()).toBe(completed);
  }
  await page.getByText(/list-from-to +list-ref/).waitFor();
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").innerText()).toBe("Enter");
});

test("the editor keeps what is typed, and completes only when asked", async () => {
  const page = await open(HOME);
  await button(page, "New").click();
  await page.keyboard.type("'up");
  await page.keyboard.press("Control+Space");
  await page.keyboard.type("\n'str");
  await page.getByRole("option", { name: /string-upcase/ }).waitFor();
  await page.keyboard.type('\n; ( and " ;\n(f "a\n  b\nc   ');
  await page.keyboard.press("Backspace");
  await page.keyboard.type('"\n(list-f');
  await page.getByRole("option", { name: /list-from-to/ }).waitFor();
  await page.keyboard.type("r");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" 1\n2))");
  expect(await source(page)).toBe(
    `(edition 2)\n'up\n'str\n; ( and " ;\n(f "a\n  b\nc  "\n  (list-from-to 1\n    2))`,
  );
});

test("endless programs are bounded, and the definitions outlast a stop and a visit elsewhere", async () => {
  const page = await open(HOME);
  await enter(page, '(def kept 41) (while true (print "<i>line</i>" \\n))');
  await eventually(() => output(page)).toContain("Earlier output was dropped.");
  expect((await output(page)).length).toBeLessThan(31_000);
  expect(await page.locator("main i").count()).toBe(0);
  await page.keyboard.press("Escape");
  await eventually(() => output(page)).toContain("Stopped.");

  await button(page, "New tab").click();
  await enter(page, '(while true (java (new-window "FlowLayout") "setVisible" true))');
  await eventually(() => page.locator(".swing-window").count()).toBe(12);
  await button(page, "Close tab").click();

  await button(page, "New tab").click();
  await enter(
    page,
    `(def big (new-image 2000 2000) pen (new-imageGraphics big) w (new-window "FlowLayout"))
    (add-image w big) (java w "setVisible" true) (while true (java pen "fillOval" 0 0 2000 2000))`,
  );
  await eventually(() => pixel(page.locator("canvas"), 999, 999)).toEqual([255, 255, 255]);
  await button(page, "Stop").click();
  await enter(
    page,
    "(defn hoard (images) (hoard (cons (new-image 4096 4096) images))) (hoard nil)",
  );
  await eventually(() => output(page)).toContain("out of memory");
  await enter(
    page,
    `((lambda () (def w (new-window "FlowLayout")) (java w "setVisible" true)
    (while true (add-image w (new-image 2000 2000)))))`,
  );
  await eventually(() => output(page)).toMatch(/out of memory[\s\S]*out of memory/);
  await page.getByRole("link", { name: "Arcade", exact: true }).click();
  await editor(page).waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Workbench", exact: true }).click();
  await enter(page, "(+ kept 1)");
  await eventually(() => output(page)).toMatch(/42$/);
  await button(page, "Reset").click();
  await enter(page, "kept");
  await eventually(() => page.locator(".said-value").last().innerText()).toBe("kept");
});

test("the editor completes, explains, matches brackets and marks slips", async () => {
  const page = await open(HOME);
  await write(page, "(def a 1)\n(lenght a)\n(/ a 0)");
  await page.locator(".cm-matchingBracket").first().waitFor();
  await page.keyboard.press("Control+Enter");
  await eventually(() => page.locator(".cm-lintRange-warning").allInnerTexts()).toEqual([
    "(lenght",
  ]);
  await eventually(async () =>
    (await page.locator(".cm-lintRange-error").allInnerTexts()).join(""),
  ).toBe("(/");

  await write(page, "(print 1)\n(/ 1 0) (mod a 0)");
  for (const _ of "(mod a 0)") await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Control+Enter");
  await eventually(() => output(page)).toContain("welcome.liscript:2:9: error");
  await eventually(() => page.locator(".cm-lintRange-error").allInnerTexts()).toEqual(["(mod"]);

  await write(page, "(foldl + 0 nil))");
  await eventually(() => page.locator(".cm-lintRange-error").allInnerTexts()).toEqual([")"]);
  await editor(page).getByText("foldl").hover();
  await page.getByText("(foldl f start list)").waitFor();
  await page.mouse.move(0, 0);

  await write(page, "(list-fr");
  await page.getByRole("option", { name: /list-from-to/ }).click();
  await page.keyboard.press("F1");
  await page.locator(".code-help", { hasText: "(list-from-to first last)" }).waitFor();
});

test("a cartridge reloads as it is edited, and a slip leaves the last version playing", async () => {
  const page = await open(HOME);
  const game = (step) => `(def title "Count" width 3 height 3 init 0)
(defn view (n) nil)
(defn on-key (n) ${step})`;
  const state = () => stateOf(page);
  await write(page, game("(+ n 1)"));
  await page.getByRole("slider", { name: "Time" }).waitFor();
  for (const key of ["Control+Enter", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await eventually(state).toBe("2");
  for (const [key, count] of [
    ["p", "2"],
    ["ArrowLeft", "1"],
    ["ArrowLeft", "0"],
    ["ArrowRight", "1"],
    ["ArrowRight", "2"],
  ]) {
    await page.keyboard.press(key);
    await eventually(state).toBe(count);
  }
  await write(page, game('(+ n (java 10.5 "intValue"))'));
  await eventually(state).toBe("20");
  await write(page, game("(/ n 0)"));
  await eventually(() => alerts(page)).toMatch(
    /last good one is still playing[\s\S]*division by zero/,
  );
  await eventually(() => page.locator(".cm-lintRange-error").allInnerTexts()).toEqual(["(/"]);
  await write(
    page,
    `${game("(+ n 10)")} (defn view (n) (list (sqares 'cyan 0) (dics 'red 1) (wals 'red 2)))`,
  );
  await eventually(() => alerts(page)).toMatch(/not a drawing[\s\S]*sqares is not defined/);
  const report = await page.getByRole("alert").boundingBox();
  const lastOfGame = await page.getByRole("textbox", { name: "State" }).boundingBox();
  expect(lastOfGame.y + lastOfGame.height).toBeLessThan(report.y);
  await write(page, `${game("(+ n 10)")} (while true 1)`);
  await eventually(() => alerts(page)).toMatch(/still playing[\s\S]*out of fuel/);

  await write(page, `${game("(+ n 10)")} (defn on-tick (n) n)`);
  await page.getByText("Tick 0 of 0").waitFor();
  await page.getByText("Paused.").waitFor();
  for (const key of ["Control+Enter", "ArrowUp", "p"]) await page.keyboard.press(key);
  await eventually(state).toBe("30");
  expect(await accessibilityFaults(page)).toEqual([]);

  await write(page, `${game("n")} (java (new-window "FlowLayout") "setVisible" true)`);
  await button(page, "Run").click();
  await windowNamed(page, "Window").waitFor();
});

test.each([
  ["light", DESKTOP],
  ["dark", PHONE],
])("the %s theme is accessible, and fits its screen", async (colorScheme, device) => {
  const page = await open(`${HOME}/example/dice`, { ...device, colorScheme });
  await editor(page).getByText("A form with buttons").waitFor();
  await button(page, "Run").click();
  await enter(page, "(lenght 1) (/ 1 0)");
  await eventually(() => output(page)).toContain("division by zero");
  await button(page, "Roll").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(device.viewport.width);
});
