// One attempt to send one message.
import { type Api, GrammyError } from "grammy/web";
import { readerOf, textAlone } from "../secret-replies.ts";
import { type Inbox, type Parcel, RetryLater, Undeliverable } from "../transport.ts";
import { ChatIds } from "./chat-ids.ts";
import { compose } from "./compose.ts";

function messageFor(parcel: Parcel, chat: number): ReturnType<typeof compose> {
  if (!parcel.isSecret || parcel.to?.id === parcel.room) return compose(parcel, chat);
  return compose(textAlone(parcel), Number(readerOf(parcel).id));
}

export async function send(api: Api, inbox: Inbox, parcel: Parcel): Promise<void> {
  const ids = new ChatIds(inbox);
  const chat = ids.chatOf(parcel.room);
  try {
    await api.raw.sendMessage(messageFor(parcel, chat));
  } catch (error) {
    if (!(error instanceof GrammyError)) throw error;
    const { retry_after: seconds, migrate_to_chat_id: successor } = error.parameters;
    if (seconds !== undefined) throw new RetryLater(seconds * 1000);
    if (successor !== undefined) {
      ids.move(chat, successor);
      inbox.accept([], ids.notes);
      throw new RetryLater(0);
    }
    throw [400, 403].includes(error.error_code) ? new Undeliverable(error.description) : error;
  }
}
