// The manual's own nginx configuration, with TLS, in front of a real server.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Agent, fetch } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";
import { lacksProgram } from "../support/needs.ts";
import { freePort, hello, rawSocket, runPlayfold, serve } from "./support/serve.ts";

const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

function startNginx(folder, site) {
  const paths = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(" ");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; ${paths} ${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]);
  onTestFinished(() => nginx.kill("SIGKILL"));
  return nginx;
}

test.skipIf(lacksProgram("nginx") || lacksProgram("openssl"))(
  "a match is played through it, under a path",
  async () => {
    const folder = scratchFolder();
    const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
    const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync(
      "openssl",
      [
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-keyout",
        key,
        "-out",
        certificate,
        ...subject,
      ],
      { stdio: "ignore" },
    );
    const [outer, inner] = [await freePort(), await freePort()];
    const address = `https://127.0.0.1:${outer}/playfold/`;
    await serve(["--public-url", address, "--trust-proxy"], { port: inner });
    const [site] = codeBlocks("operators/server.md", "nginx");
    const nginx = startNginx(
      folder,
      site
        .replace("listen 443", `listen 127.0.0.1:${outer}`)
        .replace(":8418", `:${inner}`)
        .replace(/\S+fullchain\.pem/, certificate)
        .replace(/\S+privkey\.pem/, key),
    );
    const ca = readFileSync(certificate);
    const get = (route) => fetch(address + route, { dispatcher: new Agent({ connect: { ca } }) });
    while (nginx.exitCode === null && !(await get("health").catch(() => undefined)))
      await new Promise((resolve) => setTimeout(resolve, 50));
    expect((await get("main.js")).status).toBe(200);

    const trusting = (...args) =>
      runPlayfold(args, scratchFolder(), { NODE_EXTRA_CA_CERTS: certificate });
    const host = trusting("host", "nim", "--server", address, "--no-seat");
    expect(await host.ended).toBe(0);
    const link = host.stdout.trim();
    const id = link.split("/").at(-1);
    const page = await rawSocket(address, { ca, origin: new URL(address).origin });
    page.say(hello(id, { wish: "watch" }));
    const bots = [0, 1].map(() => trusting("join", link, "--bot", "--json"));
    expect(await Promise.all(bots.map(({ ended }) => ended))).toEqual([0, 0]);
    expect((await page.hear("over")).result.winners).toHaveLength(1);
    expect(readFileSync(join(folder, "access.log"), "utf8")).not.toContain(id);
  },
);
