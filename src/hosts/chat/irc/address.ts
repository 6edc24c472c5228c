// irc:// and ircs:// URLs, as people write them.
import { isChannel } from "./protocol.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly isEncrypted: boolean;
  readonly channels: readonly string[];
}

// The URL class would take "#chan" for a fragment.
const IRC_URL = /^(ircs?):\/\/(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d+))?(?:\/(.*)|(#.*))?$/i;

export function withChannelSign(name: string): string {
  return /^[#&]/.test(name) ? name : `#${name}`;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseAddress(url: string): Address | undefined {
  const match = IRC_URL.exec(url);
  if (!match) return undefined;
  const [, scheme = "", ipv6, name = "", givenPort, path, fragment] = match;
  const isEncrypted = scheme.toLowerCase() === "ircs";
  const port = Number(givenPort ?? (isEncrypted ? 6697 : 6667));
  const list = decoded((path ?? fragment ?? "").replace(/\/$/, ""));
  const channels = list.split(",").filter(Boolean).map(withChannelSign);
  if (port < 1 || port > 65_535 || !channels.every(isChannel)) return undefined;
  return { host: (ipv6 ?? name).toLowerCase(), port, isEncrypted, channels };
}
