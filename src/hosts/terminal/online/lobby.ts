// An online match before its game: the invitation, the seats and the options, and what the host can do.
import { cycled } from "../../../arcade/menu.ts";
import { STRENGTHS, type Strength, USUAL_STRENGTH } from "../../../kernel/game.ts";
import type { Guest } from "../../../online/client/guest.ts";
import {
  canStart,
  describeLobby,
  describeTally,
  maySit,
  notesOn,
} from "../../../online/client/wording.ts";
import type { TableView } from "../../../online/protocol.ts";
import {
  above,
  beside,
  cropped,
  type Picture,
  paragraph,
  space,
  text,
  widened,
} from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { boxed, type Hint, hintLine } from "../drawing/widgets.ts";
import type { Surroundings } from "../scene.ts";
import { qrCode } from "./qr-code.ts";

export interface Invitation {
  readonly link: string;
  /** How to let others reach it. */
  readonly advice?: string;
}

const LIST_WIDTH = 38;
const GAP = 2;
const MOST_SEATS_SHOWN = 8;

export class Lobby {
  readonly #guest: Guest;
  readonly #invitation: Invitation;
  /** The seat that the host has moved to. Until then it is the first that is free. */
  #chosen: number | undefined;
  #code: { readonly theme: Theme; readonly picture: Picture | undefined } | undefined;

  constructor(guest: Guest, invitation: Invitation) {
    this.#guest = guest;
    this.#invitation = invitation;
  }

  #selected({ seats }: TableView): number {
    const free = seats.findIndex(({ kind }) => kind === "free");
    return Math.min(this.#chosen ?? (free < 0 ? seats.length : free), seats.length - 1);
  }

  #seatLines(table: TableView, theme: Theme): Picture[] {
    const selected = this.#guest.isHost ? this.#selected(table) : -1;
    const lines = table.seats.map((view, seat) => {
      const isFree = view.kind === "free";
      const mark = text(`${seat === selected ? ">" : " "} ${seat + 1} `, theme.bold("cyan"));
      const name = text(isFree ? "free" : view.name, isFree ? theme.ink("gray") : theme.bold());
      const notes = text(notesOn(seat, table).join(", "), theme.ink("gray"));
      return beside([mark, name, widened(notes, LIST_WIDTH - mark.width - name.width, "end")]);
    });
    const top = Math.max(selected + 1 - MOST_SEATS_SHOWN, 0);
    return lines.slice(top, top + MOST_SEATS_SHOWN);
  }

  #hints(table: TableView): Hint[] {
    const { seats, you, hasComputer, fewestSeats, mostSeats } = table;
    const leave: Hint = [["q"], "leave"];
    if (you === null) return [[maySit(table) ? ["enter"] : [], "take a seat"], leave];
    if (!this.#guest.isHost) return [leave];
    const selected = this.#selected(table);
    const kind = seats[selected]?.kind;
    const when = (isOffered: boolean, ...keys: string[]): string[] => (isOffered ? keys : []);
    return [
      [when(canStart(table), "enter"), "start"],
      [["up", "down"], "seat"],
      [when(hasComputer && kind !== "person", "c"), kind === "free" ? "computer" : "strength"],
      [when(kind !== "free" && selected !== you, "x"), "remove"],
      [when(mostSeats > fewestSeats, "+", "-"), "seats"],
      leave,
    ];
  }

  /** `trouble` takes the place of what the lobby is waiting for. */
  draw(table: TableView, { theme, window }: Surroundings, trouble: string | undefined): Picture {
    const gray = theme.ink("gray");
    const facts = [
      table.options.map(({ label, value }) => `${label}: ${value}`).join(", "),
      table.round > 0 ? `Wins: ${describeTally(table)}` : "",
      table.onlookers > 0 ? `Watching: ${table.onlookers}` : "",
    ].filter(Boolean);
    const list = above([
      ...this.#seatLines(table, theme),
      ...(facts.length > 0 ? [space(0)] : []),
      ...facts.map((fact) => paragraph(fact, LIST_WIDTH, gray)),
    ]);
    const box = boxed(widened(widened(list, LIST_WIDTH), LIST_WIDTH + 2, "center"), theme, {
      title: table.you === null ? `${table.title}: you are watching` : table.title,
    });
    const state = paragraph(
      trouble ?? describeLobby(table),
      box.width,
      theme.ink(trouble ? "orange" : "yellow"),
    );
    const { link, advice } = this.#invitation;
    const below = above(
      [
        space(0),
        paragraph(link, window.width, theme.bold("cyan")),
        paragraph(
          advice ?? "Send this link to a friend, for a browser or for playfold join.",
          window.width - 2,
          gray,
        ),
        hintLine(this.#hints(table), theme, window.width),
      ],
      "center",
    );
    const room = { width: window.width, height: window.height - below.height };
    const left = cropped(above([box, state]), room);
    if (this.#code?.theme !== theme) this.#code = { theme, picture: qrCode(link, theme) };
    const code = this.#code.picture;
    const fits = code && code.height <= room.height && left.width + GAP + code.width <= room.width;
    return above([fits ? beside([left, code], GAP) : left, below], "center");
  }

  key(key: string, table: TableView): void {
    const guest = this.#guest;
    const { seats } = table;
    if (key === "enter" && maySit(table)) guest.sit();
    if (!guest.isHost) return;
    const selected = this.#selected(table);
    if (key === "enter") guest.start();
    else if (key === "up" || key === "down")
      this.#chosen = cycled(selected, key === "up" ? -1 : 1, seats.length);
    else if (key === "c") {
      this.#chosen = selected;
      guest.seatComputer(selected, nextStrength(seats[selected]?.strength));
    } else if (key === "x" || key === "delete") guest.remove(selected);
    else if (key === "+" || key === "=" || key === "-") {
      this.#chosen = undefined;
      guest.resize(seats.length + (key === "-" ? -1 : 1));
    }
  }
}

function nextStrength(present: Strength | undefined): Strength {
  if (present === undefined) return USUAL_STRENGTH;
  return STRENGTHS[cycled(STRENGTHS.indexOf(present), 1, STRENGTHS.length)] as Strength;
}
