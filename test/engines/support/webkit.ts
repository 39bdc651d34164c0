import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";

/** The tests have a network to themselves and run one at a time, so the port is free. */
const PORT = 4444;

/** One WebDriver command. */
async function send(method, path, body) {
  const url = `http://127.0.0.1:${PORT}${path}`;
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser over WebDriver, played with a mouse. */
export async function launchWebKit({ env, viewport }) {
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${PORT}`], {
    env,
    stdio: "ignore",
  });
  const exited = once(driver, "exit");

  let session = null;
  const post = (path, body) => send("POST", `${session}${path}`, body);
  const evaluate = (script, ...args) =>
    post("/execute/sync", { script: `return (${script})(...arguments)`, args });

  async function close() {
    try {
      if (session) await send("DELETE", session);
    } finally {
      driver.kill();
      await exited;
    }
  }

  function tap(x, y) {
    const actions = [
      { type: "pointerMove", x, y, duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 15_000 });
    const { sessionId, capabilities } = await send("POST", "/session", {
      capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } },
    });
    session = `/session/${sessionId}`;
    // The toolbar keeps the window from going narrower than about 450 px.
    const toolbar = await evaluate(() => outerHeight - innerHeight);
    await post("/window/rect", { width: viewport.width, height: viewport.height + toolbar });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => post("/url", { url }),
      evaluate,
      tap,
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
