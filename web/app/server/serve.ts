import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import serveStatic from "serve-static";

/** A page served with these is cross-origin isolated, and browsers give it a far finer clock. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** For a request that no file answers. */
function refuse(response: ServerResponse, status = 404): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { Allow: "GET, HEAD", "Content-Length": 0 }).end();
}

/** Serves the files under `root` on loopback only. Port 0 takes any free port. */
export async function serve(root: string, port: number): Promise<Site> {
  // No file here is large enough for ranges to help, so they are ignored.
  const files = serveStatic(root, { acceptRanges: false });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method !== "GET" && request.method !== "HEAD") return refuse(response, 405);
    try {
      files(request, response, (error) => refuse(response, error?.status));
    } catch {
      refuse(response, 400); // the request's target is no URL
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
