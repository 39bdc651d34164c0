// Runs nginx on loopback, in a folder of its own, with the configuration that the manual shows.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

const MANUAL = readFileSync(new URL("../../docs/rooms.md", import.meta.url), "utf8");
const [, SHOWN] = MANUAL.match(/^```nginx\n(.*?)^```/ms);
// Debian keeps it off a user's path.
const NGINX = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";
const TEMP_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
const CERTIFY =
  "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `path` is where on the site the app is. */
export async function startNginx([first, second], path) {
  const prefix = mkdtempSync(join(tmpdir(), "sets-and-runs-nginx-"));
  // Started by root, its workers are another user.
  chmodSync(prefix, 0o755);
  execFileSync("openssl", CERTIFY.split(" "), { cwd: prefix, stdio: "ignore" });
  const port = await freePort();
  const changes = {
    "listen 443 ": `listen 127.0.0.1:${port} `,
    ":4173 ": `:${first.port} `,
    ":4174 ": `:${second.port} `,
    "/etc/ssl/example.org": prefix,
    "/sets/": path,
  };
  let site = SHOWN;
  for (const [shown, used] of Object.entries(changes)) {
    expect(SHOWN).toContain(shown);
    site = site.replaceAll(shown, used);
  }
  const temp = TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(" ");
  const whole = `daemon off; pid nginx.pid; events {} http { access_log access.log; ${temp}\n${site}}`;
  writeFileSync(join(prefix, "nginx.conf"), whole);

  const args = ["-p", prefix, "-c", "nginx.conf", "-e", "error.log"];
  const nginx = spawn(NGINX, args, { stdio: "inherit" });
  const ended = once(nginx, "exit");
  const hasStarted = () => existsSync(join(prefix, "nginx.pid"));
  await expect.poll(() => hasStarted() || nginx.exitCode !== null).toBe(true);
  expect(nginx.exitCode, "nginx's exit code").toBeNull();
  return {
    url: `https://127.0.0.1:${port}${path}`,
    accessLog: () => readFileSync(join(prefix, "access.log"), "utf8"),
    async stop() {
      nginx.kill();
      await ended;
      rmSync(prefix, { recursive: true, force: true });
    },
  };
}
