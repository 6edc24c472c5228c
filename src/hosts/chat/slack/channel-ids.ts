/** Whether it is a conversation between one user and the bot. */
export function isDirect(channel: string): boolean {
  return channel.startsWith("D");
}
