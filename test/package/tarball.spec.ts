import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Phone } from "../server/phone.ts";
import { EXAMPLES, MANUAL, withAssertions } from "./manual.ts";
import { expectToServeARoom } from "./room.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const temp = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "sets-and-runs-")));
const consumer = join(temp, "consumer");
const installed = join(consumer, "node_modules/sets-and-runs");
const command = join(consumer, "node_modules/.bin/sets-and-runs");

function run(program, args, cwd = consumer) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function write(name, text) {
  fs.writeFileSync(join(consumer, name), text);
  return name;
}

beforeAll(() => {
  // So `prepare` has to build everything. `npm test` runs the browser tests on this same build.
  for (const built of ["dist", "lib"])
    fs.rmSync(join(ROOT, built), { recursive: true, force: true });
  // Under Vitest's own value, Vite would not build for production.
  vi.stubEnv("NODE_ENV", "production");
  run("npm", ["pack", "--ignore-scripts=false", "--pack-destination", temp], ROOT);

  const tarball = fs.readdirSync(temp).find((name) => name.endsWith(".tgz"));
  fs.mkdirSync(consumer);
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", join(temp, tarball)]);
});

afterAll(() => fs.rmSync(temp, { recursive: true, force: true }));

describe("the library", () => {
  test("ships only what is built, and depends only on what that needs", () => {
    const { dependencies } = JSON.parse(fs.readFileSync(join(installed, "package.json"), "utf8"));
    expect(Object.keys(dependencies)).toEqual([
      "@preact/signals-core",
      "compression",
      "pure-rand",
      "serve-static",
      "uqr",
      "valibot",
      "ws",
    ]);
    expect(fs.readdirSync(join(installed, "lib"))).toEqual(["engine", "play", "server"]);
    expect(fs.existsSync(join(installed, "lib/server/main.d.ts"))).toBe(false);
    expect(fs.existsSync(join(installed, "src"))).toBe(false);
  });

  test("ships the licence of all that the app bundles, and of nothing else", () => {
    const licences = JSON.parse(fs.readFileSync(join(installed, "dist/licences.json"), "utf8"));
    const names = licences.map(({ name }) => name);
    const bundled = ["preact", "comlink", "@lucide/icons", "@fontsource-variable/nunito", "vite"];
    expect(names).toEqual(expect.arrayContaining(bundled));
    expect(names).not.toContain("ws");
    for (const { name, text } of licences) expect(text, name).toMatch(/copyright/i);
  });

  test("the manual's examples hold in plain Node", () => {
    const files = EXAMPLES.map((text, i) => write(`example-${i + 1}.js`, withAssertions(text)));
    const all = files.map((file) => `import "./${file}";`).join("\n");
    run(process.execPath, [write("examples.js", all)]);
  });

  test("the manual has examples, and names every export", () => {
    expect(EXAMPLES.length).toBeGreaterThanOrEqual(4);
    const list = 'console.log(Object.keys(await import("sets-and-runs")).join(" "))';
    const values = run(process.execPath, [write("exports.js", list)]).match(/\w+/g);
    const index = fs.readFileSync(join(installed, "lib/engine/index.d.ts"), "utf8");
    const types = index.match(/(?<=\{[^}]*)(?!type\b)\b\w+/g);
    const named = MANUAL.replace(/```.*?```/gs, "").match(/(?<=`(new )?)\w+/g);
    expect([...values, ...types].filter((name) => !named.includes(name))).toEqual([]);
  });

  test.each([
    ["nodenext", "nodenext"],
    ["bundler", "preserve"],
  ])("has types under %s resolution", (moduleResolution, module) => {
    const misuse = `import { Game, SetGame, solvePar } from "sets-and-runs";
      // @ts-expect-error
      new Game(13).apply({ type: "cheat" });
      // @ts-expect-error
      new SetGame("deck");
      // @ts-expect-error
      solvePar([], []).rounds satisfies string;`;
    const files = [...EXAMPLES, misuse].map((text, i) => write(`typed-${i}.ts`, text));
    // No DOM and no Node types: the declarations must need neither.
    const bare = { lib: ["ES2023"], types: [], skipLibCheck: false };
    const compilerOptions = { ...bare, module, moduleResolution, strict: true, noEmit: true };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    run(join(ROOT, "node_modules/.bin/tsc"), []);
  });

  async function bundle(program) {
    const input = join(consumer, write("entry.js", program));
    const { output } = await build({
      root: consumer,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input } },
    });
    expect(output).toHaveLength(1);
    return output[0];
  }

  test("bundles for a browser with nothing but the engine", async () => {
    const { moduleIds, imports, code } = await bundle(
      `import { Game, SetDeck, SetGame, solvePar } from "sets-and-runs";
      const { order, dice } = Game.dealOf(13, "EXAMPLE");
      console.log(new SetGame(new SetDeck()).getCardsLeft() + " " + solvePar(order, dice).rounds);`,
    );
    const allowed = /entry\.js$|\/sets-and-runs\/lib\/engine\/|\/pure-rand\//;
    expect(moduleIds.filter((id) => !allowed.test(id))).toEqual([]);
    expect(imports).toEqual([]);
    expect(run(process.execPath, [write("bundle.js", code)])).toBe("69 8\n");
  });

  test.each([
    ["SetGame, SetDeck, SET_MODES", /^rummy\/|contest|computer/],
    ["SetGame, SetDeck, Classic", /^rummy\/|wide-cards|ultra|puzzle/],
    ["Game, judgeMeld", /^set\/|solve|market/],
    ["Game, bestMelds", /^set\/|coach|par|review|market/],
  ])("a bundle of %s leaves out what those do not run", async (names, unused) => {
    const { modules } = await bundle(`import { ${names} } from "sets-and-runs";
      console.log(${names});`);
    const files = Object.keys(modules)
      .filter((id) => modules[id].renderedLength > 0)
      .flatMap((id) => id.split("/lib/engine/")[1] ?? []);
    expect(files).toContain("basics/checks.js");
    expect(files.filter((file) => unused.test(file))).toEqual([]);
  });
});

describe("the command", () => {
  // Every system finds its default data folder by one of these.
  const home = join(temp, "home");
  const env = { ...process.env, HOME: home, XDG_STATE_HOME: home, LOCALAPPDATA: home };

  async function serve(...args) {
    const server = spawn(command, ["--port", "0", ...args], { cwd: temp, env });
    onTestFinished(() => void server.kill());
    const [line] = await once(createInterface(server.stdout), "line");
    expect(line).toMatch(/^Sets & Runs is at http:\/\/localhost:[1-9]\d*\/$/);
    return `http://127.0.0.1:${line.match(/:(\d+)/)[1]}/`;
  }

  async function takenPort() {
    const server = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    return String(server.address().port);
  }

  function expectRefusal(args, reason) {
    const result = spawnSync(command, args, { encoding: "utf8", timeout: 20_000, env });
    expect(result).toMatchObject({ status: 1, stdout: "" });
    expect(result.stderr).toMatch(/^sets-and-runs: .+\n$/);
    expect(result.stderr).toContain(reason);
  }

  test("npx finds it, and --help names the flags", () => {
    expect(run("npx", ["--offline", "--no", "--", "sets-and-runs", "--help"])).toMatch(
      /--port.*--host.*--data.*--origin.*--proxy.*--version.*--help/s,
    );
  });

  test.each(["--version", "-v"])("%s prints the package's version, and serves nothing", (flag) => {
    const { version } = JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(run(command, [flag], temp)).toBe(`${version}\n`);
  });

  test("serves the app and everything that it precaches", async () => {
    const address = await serve();
    const page = await fetch(address);
    expect(page.headers.get("content-type")).toContain("text/html");
    expect(page.headers.get("cache-control")).toBe("no-cache");
    expect(await page.text()).toMatch(/<title>Sets &(amp;)? Runs/);

    const worker = await fetch(`${address}sw.js`);
    expect(worker.headers.get("content-type")).toContain("javascript");
    const files = (await worker.text()).match(/(?<=\burl"?: ?["`])[\w./-]+/g);
    expect(files).toContain("index.html");
    for (const file of files) expect((await fetch(address + file)).status, file).toBe(200);
  });

  test("serves a room, which outlives a kill", () => expectToServeARoom(command));

  test("keeps its rooms in the user's own folder", async () => {
    await new Phone(await serve(), "K7M4QX").hello({ opens: true });
    const files = fs.readdirSync(home, { recursive: true });
    expect(files).toContainEqual(expect.stringMatching(/sets-and-runs.K7M4QX\.jsonl$/));
  });

  test("outlives a missing file and a backwards range", async () => {
    const address = await serve("--host", "127.0.0.1");
    expect((await fetch(`${address}package.json`)).status).toBe(404);
    expect((await fetch(address, { headers: { range: "bytes=9-2" } })).status).toBe(200);
  });

  test("listens on loopback by default, and says when the port is in use", async () => {
    const port = await takenPort();
    expectRefusal(["--port", port], `port ${port} is in use on 127.0.0.1;`);
  });

  // test/server has the other bad options.
  test.each([
    ["--port --help", "--port"],
    ["--port 65536", "0 to 65535"],
  ])("refuses %s in one line", (args, reason) => expectRefusal(args.split(" "), reason));
});
