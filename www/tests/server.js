// A static host like any other: dist/ under a sub-path, with no headers but the content type.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../../scripts/run.mjs";

const PATH = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** `quirks` gives some addresses, relative to the folder, a status or a place to redirect to. */
export async function serve({
  folder = join(root, "dist"),
  rewrite = (_name, body) => body,
  quirks = {},
} = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const quirk = quirks[pathname.slice(PATH.length)];
    if (typeof quirk === "number") return response.writeHead(quirk).end();
    if (quirk) return response.writeHead(302, { location: quirk }).end();
    const name = pathname.slice(PATH.length) || "index.html";
    const body =
      pathname.startsWith(PATH) && (await readFile(join(folder, name)).catch(() => false));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body ? rewrite(name, body) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, close };
}
