// Loaded into the server by load.bench.ts. It prints what it has used when it is signalled.
import { readdirSync } from "node:fs";

process.on("SIGHUP", () => console.log(`cpu ${JSON.stringify(process.cpuUsage())}`));

process.on("SIGUSR2", () => {
  const peak = process.resourceUsage().maxRSS * 1024;
  globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  const descriptors = readdirSync("/dev/fd").length;
  console.log(`memory ${JSON.stringify({ peak, rss, live: heapUsed + external, descriptors })}`);
});
