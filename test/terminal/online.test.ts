// `host` and `join` on real terminals.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { TALLY_SOURCE } from "../online/support/sources.ts";
import { playfoldInTerminal, scratchFolder } from "../support/cli.ts";

test("a friend joins by the link, returns to their seat after a crash, and asks for a rematch", async () => {
  const file = join(scratchFolder(), "tally.liscript");
  writeFileSync(file, TALLY_SOURCE);
  const ann = playfoldInTerminal(["host", file, "--port", "0", "--name", "Ann"]);
  await ann.until("Waiting for 1 more player.");
  const [link] = ann.output.split("\r\n");
  expect(ann.screen()).toContain(link);
  expect(ann.screen()).toContain("--listen 0.0.0.0");
  expect(ann.screen()).toContain("██ ▄▄▄▄▄ █");

  // Both have one home, as two terminals of one user do.
  const joining = () => playfoldInTerminal(["join", link, "--name", "Bob"], { home: ann.home });
  const crashing = joining();
  await crashing.until("Waiting for Ann to start.");
  ann.type("\r");
  await ann.until(/^\s*0$/m);
  crashing.kill();
  await ann.until("Bob is away");
  const bob = joining();
  await bob.until(/^\s*0$/m);
  await ann.until(() => !/[│╭]\s+[123]\s+│/.test(ann.screen()));
  ann.type("win\r");
  await bob.until("Ann wins!");
  bob.type("\r");
  await ann.until("Bob wants a rematch.");
  expect(ann.screen()).toContain("Wins: Ann 1, Bob 0");
  ann.type("q");
  await ann.until("You are the server");
  ann.type("q");
  expect([await ann.ended(), await bob.ended()]).toEqual([0, 0]);
  expect(bob.screen()).toContain("The host has stopped the server.");
});

test("whatever a server sends stays text", async () => {
  const evil = "\x1b]0;owned\x07";
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const bob = playfoldInTerminal([
    "join",
    `http://127.0.0.1:${server.address().port}/#match/abcdefgh`,
  ]);
  const [socket] = await once(server, "connection");
  socket.on("message", (data) =>
    socket.send(JSON.stringify({ kind: "pong", sent: JSON.parse(data).sent ?? 0, now: 0 })),
  );
  const say = (message) => socket.send(JSON.stringify(message));
  const seats = [
    {
      kind: "person",
      name: `N${evil}`,
      isBot: false,
      presence: "here",
      wins: 0,
      wantsRematch: false,
    },
  ];
  const facts = {
    title: `T${evil}`,
    summary: evil,
    options: [{ label: evil, value: evil }],
    round: 0,
    seats,
    onlookers: 0,
  };
  const rules = {
    fewestSeats: 1,
    mostSeats: 1,
    hasComputer: false,
    startsWhenFull: false,
    you: 0,
    host: 0,
    isRemoved: false,
  };
  say({ kind: "welcome", now: 0, servers: [] });
  say({ kind: "table", table: { ...facts, ...rules, phase: "lobby" } });
  await bob.until("N?]0;owned?");
  const flags = { hasClock: false, hasTurns: false, isRace: false, isOpen: true };
  const controls = { buttons: [{ name: evil, label: evil, keys: [evil] }], featured: [evil] };
  say({
    kind: "begin",
    seat: 0,
    about: {
      id: evil,
      title: evil,
      summary: evil,
      controls,
      options: {},
      names: [evil],
      remarks: [evil],
      ...flags,
    },
  });
  say({ kind: "clock", clock: { seconds: 0, since: 0 } });
  const head = {
    kind: "grid",
    name: "board",
    title: evil,
    column: 0,
    width: 1,
    height: 1,
    border: "solid",
  };
  const kinds = [JSON.stringify({ shape: "none", color: "plain", text: evil })];
  say({ kind: "frame", patch: { kinds, panels: [{ head, cells: [0, 0] }], status: `S${evil}` } });
  await bob.until("S?]0;owned?");
  say({ kind: "frame", patch: { panels: [{ head: { ...head, backdrop: evil } }] } });
  expect(await bob.ended()).toBe(1);
  expect(bob.screen()).toContain("cannot be used");
  expect(bob.output).not.toContain("\x1b]0;owned");
});
