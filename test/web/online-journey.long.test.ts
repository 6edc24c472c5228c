// The main journey of online play. The others are in online.long.test.ts.
import { describe, expect, test } from "vitest";
import {
  accessibilityFaults,
  button,
  eventually,
  PHONE,
  usePlayground,
} from "./support/browser.ts";
import { drop, enter, invite, OnlineServer, seats } from "./support/online.ts";

describe("with a server", () => {
  const open = usePlayground(() => new OnlineServer().start());

  test("two play by a link, a reload keeps the seat, and both have the replay", async () => {
    const ann = await open();
    await ann.getByRole("link", { name: /Four in a Row.*Play with a friend/ }).click();
    await invite(ann);
    const link = await ann.getByLabel("The link", { exact: true }).inputValue();
    expect(link).toBe(ann.url());
    const bob = await enter(await open(link, PHONE), "<i>Bob</i>");
    await seats(ann).getByText("<i>Bob</i>").waitFor();
    expect(await accessibilityFaults(ann)).toEqual([]);
    await button(ann, "Start").dblclick();
    await drop(ann, 1);
    await bob.reload();
    for (let round = 0; round < 3; round++) {
      await drop(bob, 2);
      await drop(ann, 1);
    }
    await ann.getByText("You win!").waitFor();
    await bob.getByText("Wins: Ann 1, <i>Bob</i> 0").waitFor();
    expect(await accessibilityFaults(bob)).toEqual([]);
    await button(bob, "Rematch").tap();
    await bob.getByRole("link", { name: "Replay" }).tap();
    await bob.getByText("Verified replay").waitFor();
    await bob.getByText(/(Ann|<i>Bob<\/i>) to drop/).waitFor();
    await ann.getByText("<i>Bob</i> wants a rematch.").waitFor();
    await ann.keyboard.press("Enter");
    await eventually(() => bob.title()).toBe("Your turn: Four in a Row - Playfold");
    await button(bob, "Leave").waitFor();
  });
});

describe("without a server", () => {
  const open = usePlayground();

  test("nothing is offered or asked for, and a match's link says why", async () => {
    const page = await open("#/arcade/four");
    await button(page, "Play").waitFor();
    expect(await button(page, "Play with a friend").count()).toBe(0);
    await page.evaluate(() => location.assign("#match/abcdefgh23456789"));
    await page.getByText("There is no server here").waitFor();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(fetched.filter((name) => /api\/|served/.test(name))).toEqual([]);
  });
});
