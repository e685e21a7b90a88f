// The site's files, held in memory so that a page that has loaded needs no network. A service worker cannot do this
// job: plain HTTP has none, and neither has a page after a forced reload.
import { MANIFEST_ID, type Manifest } from "./manifest.ts";

const RETRY_MS = 1500;
const LONGEST_PAUSE_MS = 30_000;
/** The limit on one request, since a dead connection may never report an error. */
const TIMEOUT_MS = 60_000;

export const manifest: Manifest | null = JSON.parse(document.getElementById(MANIFEST_ID)?.textContent ?? "null");
export const fileNames = Object.keys(manifest?.files ?? {});

/** Why a file that the page waits for has not come: the server is out of reach, or answers without it. */
export type Outage = "unreachable" | "missing";

const requests = new Map<string, Promise<ArrayBuffer>>();
const copies = new Map<string, string>();
const failed = new Map<string, Outage>();
const awaited = new Set<string>();
const listeners = new Set<() => void>();

export const blobAddress = (content: BlobPart, type: string): string =>
  URL.createObjectURL(new Blob([content], { type }));

/** The address from which the page itself would ask for a file. */
export const sourceOf = (name: string): string =>
  manifest?.addresses?.[name] ?? new URL(`assets/${name}`, document.baseURI).href;

/** The address of a file's copy in memory, if there is one yet, and otherwise of the file. */
export const addressOf = (name: string): string => copies.get(name) ?? sourceOf(name);

async function fetchFile(name: string, priority: RequestPriority): Promise<ArrayBuffer> {
  // A name holds the hash of its content, so a cached file is never stale. A cached refusal may be.
  const cache = failed.has(name) ? "reload" : "force-cache";
  let outage: Outage = "unreachable";
  try {
    const response = await fetch(sourceOf(name), { cache, priority, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const type = response.headers.get("Content-Type") ?? "";
    // Some hosts answer for a missing file with their front page, as a network's log-in portal does for any.
    if (response.status === 404 || (response.ok && type.startsWith("text/html"))) outage = "missing";
    if (!response.ok || outage === "missing") throw new Error(`${name} was not served.`);
    const bytes = await response.arrayBuffer();
    copies.set(name, blobAddress(bytes, type));
    failed.delete(name);
    return bytes;
  } catch (error) {
    requests.delete(name);
    failed.set(name, outage);
    throw error;
  } finally {
    for (const listener of listeners) listener();
  }
}

function request(name: string, priority: RequestPriority): Promise<ArrayBuffer> {
  const pending = requests.get(name) ?? fetchFile(name, priority);
  requests.set(name, pending);
  return pending;
}

/** Waits for that long, or until the browser finds a network. */
async function pause(milliseconds: number): Promise<void> {
  const signal = AbortSignal.timeout(milliseconds);
  await new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    window.addEventListener("online", resolve, { signal });
  });
}

/** Fetches a file that is needed now. It retries until the file comes, and meanwhile `outage` says why it has not. */
export async function requireFile(name: string): Promise<ArrayBuffer> {
  awaited.add(name);
  for (;;) {
    try {
      return await request(name, "high");
    } catch {
      await pause(RETRY_MS);
    }
  }
}

export const requireText = async (name: string): Promise<string> => new TextDecoder().decode(await requireFile(name));

/** Fetches files that may be needed later. Those that fail are asked for again, ever less often. */
export async function prefetch(names: readonly string[]): Promise<void> {
  for (let wait = RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    const results = await Promise.allSettled(names.map((name) => request(name, "low")));
    if (results.every(({ status }) => status === "fulfilled")) return;
    await pause(wait);
  }
}

export const outage = (): Outage | undefined => [...failed].find(([name]) => awaited.has(name))?.[1];

export function watchOutage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
