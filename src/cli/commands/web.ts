// `playfold web`: serves the playground's files on loopback.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { UserError } from "../../common/user-error.ts";
import { warn } from "../failure.ts";
import { wholeNumber } from "../flags.ts";
import { packagePath } from "../package-files.ts";

const USUAL_PORT = 8417;

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

/** The files are read once, so no request ever names a path on the disk. */
function serving(folder: string): RequestListener {
  const files = new Map(
    readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]),
  );
  return ({ method, url = "" }, response) => {
    const name = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const content = files.get(name);
    if (method !== "GET" && method !== "HEAD")
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!content) response.writeHead(404).end("Not found\n");
    else {
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      const safety = { "cache-control": "no-cache", "x-content-type-options": "nosniff" };
      response.writeHead(200, { "content-type": type, ...safety }).end(content);
    }
  };
}

async function serve({ port }: { readonly port: number }): Promise<void> {
  const folder = fileURLToPath(packagePath("dist/web/"));
  const server = createServer(serving(folder));
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }) => {
    const why = code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`;
    throw new UserError(`port ${port} ${why}; choose another with --port`);
  });
  process.stdout.write(`http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
  warn(`Ctrl+C stops it. Any static host can serve the same files, from ${folder}`);
}

export function define(command: Command): void {
  command
    .option(
      "--port <n>",
      "0 takes any free one; a browser keeps its work by port",
      wholeNumber(0, 65535),
      USUAL_PORT,
    )
    .addHelpText("after", "\nExample:\n  playfold web --port 8000")
    .action(serve);
}
