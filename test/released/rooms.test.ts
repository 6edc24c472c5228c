// Chat rooms that a release stored. Each goes on with the answers that the release gave.
import { expect, test } from "vitest";
import { playfold } from "../support/cli.ts";
import {
  conversationIn,
  databaseOf,
  openRoom,
  ROOMS_STORED_AT,
  STORED_ROOMS,
} from "./support/rooms.ts";

const STOPPED_CLOCK = `--import=data:text/javascript,Date.now=()=>${ROOMS_STORED_AT}`;

test.each(STORED_ROOMS)("the room %s goes on", (name) => openRoom(name));

test.each(STORED_ROOMS)("the command goes on with the room %s", (name) => {
  const { input, output } = conversationIn(name);
  const args = ["bot", "--console", "--database", databaseOf(name)];
  expect(playfold(args, { input, env: { NODE_OPTIONS: STOPPED_CLOCK } })).toEqual({
    status: 0,
    stdout: output,
    stderr: "",
  });
});
