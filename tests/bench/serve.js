import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TEXT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
};

/** Serves a folder as a static host would: text gzipped, and index.html for any other path. */
export async function serve(folder) {
  const bodies = new Map();
  const server = createServer((request, response) => {
    if (host.isDown) return request.destroy();
    let file = join(folder, new URL(request.url, "http://localhost").pathname);
    if (!existsSync(file) || statSync(file).isDirectory()) file = join(folder, "index.html");
    const type = TEXT_TYPES[extname(file)];
    if (!bodies.has(file)) bodies.set(file, type ? gzipSync(readFileSync(file)) : readFileSync(file));
    response
      .writeHead(200, type && { "content-type": type, "content-encoding": "gzip" })
      .end(bodies.get(file));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const host = { origin: `http://localhost:${server.address().port}`, isDown: false };
  return host;
}
