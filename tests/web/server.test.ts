import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { expect, inject, onTestFinished, test } from "vitest";

const root = new URL("../../", import.meta.url);
const command = [
  "--import",
  "tsx",
  fileURLToPath(new URL("web/app/server/cli.ts", root)),
  "--root",
  inject("site").folder,
];

const run = (args: string[], PORT = "") =>
  spawnSync(process.execPath, [...command, ...args], { cwd: root, env: { ...process.env, PORT }, encoding: "utf8" });

/** Starts the command for the present test, and gives the address that it prints. */
async function start(): Promise<string> {
  const server = spawn(process.execPath, command, { cwd: root, env: { ...process.env, PORT: "0" } });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, "data");
  return /http:\/\/127\.0\.0\.1:\d+\//.exec(String(printed))?.[0] ?? "";
}

test("with PORT=0 it prints a loopback address, and serves the explorer there, isolated", async () => {
  const address = await start();
  const page = await fetch(address);
  expect(await page.text()).toContain("<title>Scalarscope</title>");
  expect(page.headers.get("cross-origin-opener-policy")).toBe("same-origin");
  expect(page.headers.get("cross-origin-embedder-policy")).toBe("require-corp");
  expect((await fetch(`${address}missing.js`)).status).toBe(404);
  expect((await fetch(`${address}%E0%A4%A`)).status).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
});

test("a range, good or bad, is ignored", async () => {
  const address = await start();
  const whole = await (await fetch(address)).text();
  for (const range of ["bytes=3-40", "bytes=-500000", "bytes=0-9223372036854775807", "bytes=40-3", "nonsense"]) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, response.headers.get("content-range"), await response.text()]).toEqual([200, null, whole]);
  }
});

test("a malformed request is refused, and the next one is served", async () => {
  const address = await start();
  for (const target of [
    "http://[",
    "http://a:b:c/",
    "/%00",
    "/..%2f..%2fpackage.json",
    "*",
    `/${"a".repeat(5000)}`,
    "/ / /",
  ]) {
    const socket = connect(Number(new URL(address).port), "127.0.0.1");
    socket.write(`GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
    expect((await socket.toArray()).join(""), target.slice(0, 30)).toMatch(/^HTTP\/1.1 40[04]/);
  }
  expect((await fetch(address)).status).toBe(200);
});

test("--port outranks PORT, and a busy port gets a plain message", () => {
  const { port } = new URL(inject("site").url);
  expect(run(["--port", port], "nonsense")).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use. Choose another with --port or PORT; 0 takes any free port.\n`,
  });
});

test.each([
  [[], "65536", /"65536" is not a port/],
  [["--port", "http"], "", /"http" is not a port/],
  [["--prot", "1"], "", /--prot[\s\S]*--help/],
  [["--root", "no-such-folder"], "0", /no built explorer/],
])("%j with PORT=%s fails without a stack trace", (args, PORT, message) => {
  const { status, stderr } = run(args, PORT);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("--help and --version", () => {
  expect(run(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--port") });
  expect(run(["--version"]).stdout.trim()).toBe(
    JSON.parse(readFileSync(new URL("package.json", root), "utf8")).version,
  );
});
