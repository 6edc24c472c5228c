// Getting a parcel to its room, or a secret to a room that nobody else is in.
import { createHash } from "node:crypto";
import { readerOf } from "../replies.ts";
import { type Inbox, type Parcel, Undeliverable } from "../transport.ts";
import { type Api, isFinal } from "./api.ts";
import { MESSAGE, type RoomEvent } from "./events.ts";
import { contentOf } from "./outgoing.ts";
import { isPrivate, recallRoom } from "./room-notes.ts";

/** A homeserver drops what repeats an id. With the text in it, a new database can count afresh. */
function transactionId({ id, room, text, reference }: Parcel): string {
  return createHash("sha256")
    .update(JSON.stringify([id, room, text, reference]))
    .digest("hex");
}

export class Sender {
  readonly #api: Api;
  readonly #inbox: Inbox;
  readonly #botId: string;
  /** By user, so that two secrets sent at once do not make two rooms. */
  readonly #searches = new Map<string, Promise<string>>();

  constructor(api: Api, inbox: Inbox, botId: string) {
    this.#api = api;
    this.#inbox = inbox;
    this.#botId = botId;
  }

  async send(parcel: Parcel): Promise<void> {
    try {
      const room = parcel.isSecret ? await this.#roomForSecret(parcel) : parcel.room;
      const path = ["rooms", room, "send", MESSAGE, transactionId(parcel)];
      await this.#api.call("PUT", path, { body: contentOf(parcel) });
    } catch (error) {
      throw isFinal(error) ? new Undeliverable(error.message) : error;
    }
  }

  async #roomForSecret(parcel: Parcel): Promise<string> {
    const { room } = parcel;
    const to = readerOf(parcel);
    if (isPrivate(recallRoom(this.#inbox, room)) && (await this.#isAloneWith(to.id, room)))
      return room;
    const search = this.#searches.get(to.id) ?? this.#directRoom(to.id);
    this.#searches.set(to.id, search);
    return search.finally(() => this.#searches.delete(to.id));
  }

  async #directRoom(userId: string): Promise<string> {
    const note = `direct:${userId}`;
    const known = this.#inbox.recall(note);
    if (known && (await this.#isAloneWith(userId, known))) return known;
    const body = { preset: "private_chat", is_direct: true, invite: [userId] };
    const { room_id } = await this.#api.call<{ room_id: string }>("POST", ["createRoom"], { body });
    this.#inbox.accept([], { [note]: room_id });
    return room_id;
  }

  async #isAloneWith(userId: string, room: string): Promise<boolean> {
    try {
      const { chunk } = await this.#api.call<{ chunk: RoomEvent[] }>("GET", [
        "rooms",
        room,
        "members",
      ]);
      const readers = chunk
        .filter(({ content }) => content.membership === "join" || content.membership === "invite")
        .map((event) => event.state_key);
      return readers.length === 2 && readers.includes(userId) && readers.includes(this.#botId);
    } catch (error) {
      if (isFinal(error)) return false;
      throw error;
    }
  }
}
