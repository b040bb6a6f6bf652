import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { PAGE_COPY } from "../src/pwa/page-copy.ts";

/**
 * A host may serve the page at /folder, where relative addresses point outside the folder and the service
 * worker has no say. Some hosts redirect /folder/ back again, so after a redirect only the address changes.
 */
const ADD_SLASH = `if (!/\\/(index|[^/]*\\.html)?$/.test(location.pathname)) {
  const url = new URL(location);
  url.pathname += "/";
  if (performance.getEntriesByType("navigation")[0]?.redirectCount) history.replaceState(null, "", url);
  else location.replace(url);
}`;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash("sha256").update(ADD_SLASH).digest("base64")}'`,
  "style-src 'self'",
  "img-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Gives the built page its Content-Security-Policy, and writes the copy of it that is kept offline. */
export function page(): Plugin {
  return {
    name: "page",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      { tag: "script", children: ADD_SLASH },
    ],
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const html = bundle["index.html"];
        if (html?.type !== "asset") throw new Error("The build has no index.html");
        this.emitFile({ type: "asset", fileName: PAGE_COPY, source: html.source });
      },
    },
  };
}
