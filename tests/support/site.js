import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/games/fizzle";

/**
 * Serves a build from a sub-folder. `root` can be swapped, `intercept` can answer a request first, and
 * `editPage` changes the HTML on its way out, as some hosts do.
 */
export async function startSite(root = "dist") {
  const site = { root, intercept: undefined, editPage: (html) => html };
  const server = createServer((request, response) => {
    if (site.intercept?.(request, response)) return;
    if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    if (/^\/(index\.html)?(\?|$)/.test(request.url)) site.sendPage(response);
    else sirv(site.root, { dev: true })(request, response);
  });
  site.sendPage = (response) =>
    response
      .writeHead(200, { "content-type": "text/html", "cache-control": "no-cache" })
      .end(site.editPage(readFileSync(`${site.root}/index.html`, "utf8")));
  const listen = (port) => new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  await listen(0);
  const { port } = server.address();
  site.url = `http://localhost:${port}${FOLDER}/`;
  site.restart = () => listen(port);
  site.stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return site;
}
