// Firefox and WebKit behind one small interface. Playwright drives only its own patched builds of them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "./programs.ts";

/** A browser with one window. */
export interface Session {
  goto(url: string): Promise<unknown>;
  /** Runs `script` in the page. It travels as text, so it can use nothing from outside itself. */
  evaluate<T>(script: () => T | Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface Engine {
  readonly name: string;
  /** Why it cannot start on this machine, if it cannot. */
  readonly missing: string | undefined;
  start(): Promise<Session>;
}

const WINDOW = { width: 1366, height: 768 };
const START_TIMEOUT = 90_000;

const firefoxPath = findProgram("FIREFOX_PATH", ["firefox-esr", "firefox", "firefox.exe"]);

export const firefox: Engine = {
  name: "Firefox",
  missing: firefoxPath ? undefined : "There is no Firefox on PATH, and FIREFOX_PATH does not name one.",
  async start() {
    if (!firefoxPath) throw new Error(this.missing);
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefoxPath,
      defaultViewport: WINDOW,
      timeout: START_TIMEOUT,
    });
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      evaluate: <T>(script: () => T | Promise<T>) => page.evaluate(script) as Promise<T>,
      close: () => browser.close(),
    };
  },
};

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** One command of the W3C's WebDriver protocol. */
async function command<T>(method: "GET" | "POST" | "DELETE", url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(START_TIMEOUT) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
  return value;
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "exit");
}

const driverPath = findProgram("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]);
const xvfbPath = findProgram("XVFB_PATH", ["Xvfb"]);

/** WebKitGTK's MiniBrowser. It has no headless mode, so it gets an X server of its own. */
export const webkit: Engine = {
  name: "WebKit",
  missing: driverPath && xvfbPath ? undefined : "WebKitWebDriver and Xvfb must be on PATH (webkit2gtk-driver, xvfb).",
  async start() {
    if (!driverPath || !xvfbPath) throw new Error(this.missing);
    const undo: (() => Promise<unknown>)[] = [];
    async function close() {
      for (const step of undo.toReversed()) await step().catch(console.error);
    }
    try {
      const home = await mkdtemp(join(tmpdir(), "scalarscope-webkit-"));
      undo.push(() => rm(home, { recursive: true, maxRetries: 3 }));

      const screen = spawn(xvfbPath, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"], {
        stdio: ["ignore", "pipe", "ignore"],
      });
      undo.push(() => stop(screen));
      const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(START_TIMEOUT) });

      const port = await freePort();
      const driver = spawn(driverPath, [`--port=${port}`], {
        stdio: "ignore",
        env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}` },
      });
      undo.push(() => stop(driver));
      const root = `http://127.0.0.1:${port}`;
      await vi.waitFor(() => command("GET", `${root}/status`), START_TIMEOUT);

      // With no capabilities asked for, the driver starts its own MiniBrowser with `--automation`.
      const { sessionId } = await command<{ sessionId: string }>("POST", `${root}/session`, { capabilities: {} });
      const session = `${root}/session/${sessionId}`;
      undo.push(() => command("DELETE", session));
      await command("POST", `${session}/window/rect`, WINDOW);
      return {
        goto: (url) => command("POST", `${session}/url`, { url }),
        evaluate: (script) => command("POST", `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
        close,
      };
    } catch (error) {
      await close();
      throw error;
    }
  },
};
