import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** What `npm run build:lib` writes. It serves what `npm run build` writes. */
const MAIN = fileURLToPath(new URL("../../../lib/server/main.js", import.meta.url));

/**
 * Runs the real command on a free port of loopback, with a data folder of its own unless given one.
 * `flags` are more of the command's, and `node` are Node's own. Always `stop` it.
 */
export async function startCommand({ flags = [], node = [], data = undefined, main = MAIN } = {}) {
  const folder = data ?? (await mkdtemp(join(tmpdir(), "sets-and-runs-data-")));
  let child = null;
  const killOnExit = () => child?.kill("SIGKILL");
  process.on("exit", killOnExit);

  const command = {
    port: 0,
    /** As http://127.0.0.1:PORT/ */
    url: "",
    data: folder,
    pid: 0,
    /** All that it has printed, over every run. */
    output: "",

    socketUrl: (code) => `${command.url.replace("http", "ws")}rooms/${code}`,

    /** Starts it again after `kill`, on the same port and folder. */
    async start() {
      const args = [...node, main, "--port", `${command.port}`, "--data", folder, ...flags];
      child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
      command.pid = child.pid;
      const from = command.output.length;
      command.port = await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr])
          stream.setEncoding("utf8").on("data", (text) => {
            command.output += text;
            const port = command.output.slice(from).match(/is at \S+:(\d+)\//)?.[1];
            if (port) resolve(Number(port));
          });
        child.on("error", reject);
        child.on("close", () => reject(new Error(`The command ended:\n${command.output}`)));
      });
      command.url = `http://127.0.0.1:${command.port}/`;
    },

    /** With SIGKILL, so that it has no time to tidy up. */
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill("SIGKILL");
      await once(child, "exit");
    },

    async restart() {
      await command.kill();
      await command.start();
    },

    async stop() {
      await command.kill();
      process.off("exit", killOnExit);
      if (!data) await rm(folder, { recursive: true, force: true });
    },
  };

  await command.start().catch(async (error) => {
    await command.stop();
    throw error;
  });
  return command;
}
