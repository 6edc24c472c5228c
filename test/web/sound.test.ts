import { join } from "node:path";
import { build } from "rolldown";
import { describe, expect, test } from "vitest";
import { EFFECTS, melody, WAVES } from "../../src/kernel/sound.ts";
import { ROOT } from "../support/cli.ts";
import { button, eventually, passTime, playSource, usePlayground } from "./support/browser.ts";

/** Runs in the page. */
async function render(sounds) {
  const rate = 22_050;
  const context = new OfflineAudioContext(1, 2 * rate, rate);
  const synthesizer = new window.bundle.Synthesizer(context);
  for (const sound of sounds) synthesizer.play(sound);
  const samples = (await context.startRendering()).getChannelData(0);
  const second = samples.slice(0, rate);
  return {
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / rate,
    hertz: second.filter((sample, index) => sample > 0.01 && second[index - 1] <= 0.01).length,
  };
}

/** Runs in the page, and notes the pitch of each note that it begins. */
function listen() {
  window.heard = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 20) window.heard.push(Math.round(value));
    return setValueAtTime.call(this, value, time);
  };
}

const SCALE = `(edition 2) (def title "Scale" width 2 height 2)
  (def notes (list (tune 'sine 600 "a4") (tune 'sine 600 "a5") (tune 'sine 600 "a3")))
  (defn init () 0) (defn view (n) nil)
  (defn on-key (n) (play (list-ref n notes)) (+ n 1))
  (defn outcome (n) (when (= n 3) (win "Played.")))`;

describe("sound in the browser", () => {
  const open = usePlayground();

  test("every effect is heard and ends, a note has its pitch and length, and nothing clips", async () => {
    const { output } = await build({
      input: join(ROOT, "src/hosts/web/sound/synthesizer.ts"),
      write: false,
      output: { format: "iife", name: "bundle" },
    });
    const page = await open();
    await page.evaluate(`${output[0].code}; window.bundle = bundle`);
    for (const effect of EFFECTS) {
      const { peak, seconds } = await page.evaluate(render, [{ effect }]);
      expect(peak, effect).toBeGreaterThan(0.02);
      expect(seconds, effect).toBeLessThan(1.5);
    }
    for (const wave of WAVES) {
      const { seconds, hertz } = await page.evaluate(render, [melody(wave, [69], 1)]);
      expect(seconds, wave).toBeCloseTo(1, 1);
      if (wave !== "noise") expect(Math.abs(hertz - 440), wave).toBeLessThan(10);
    }
    const all = EFFECTS.map((effect) => ({ effect }));
    expect((await page.evaluate(render, all)).peak).toBeLessThan(1);
  });

  test("a game and its replay are heard unless muted, and the mute is remembered", async () => {
    const page = await open();
    const heard = () => page.evaluate("heard");
    await page.evaluate(listen);
    await playSource(page, SCALE);
    await page.keyboard.press("d");
    await eventually(heard).toEqual([440]);
    for (const key of ["n", "d", "d"]) await page.keyboard.press(key);
    await button(page, "Replay").click();
    await page.getByText("Verified replay").waitFor();
    expect(await heard()).toEqual([440]);

    await page.reload();
    await page.evaluate(listen);
    await page.getByRole("button", { name: "Mute", pressed: true }).click();
    await page.evaluate("window.stoppedAt = 0; performance.now = () => window.stoppedAt");
    await page.keyboard.press("Home");
    await passTime(page, 0);
    await page.evaluate("heard.length = 0");
    for (const key of [".", "."]) await page.keyboard.press(key);
    await eventually(async () => (await heard()).slice(-2)).toEqual([440, 880]);
  });
});
