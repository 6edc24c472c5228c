import { isIPv4 } from "node:net";

/** A password may go there unencrypted. An IPv6 address may be in brackets, as in a URL. */
export function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));
}
