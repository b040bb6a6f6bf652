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

/** An address that may be a rule's fetches the roll screen beside the page's own script, and not after it. */
const fetchEarly = (script: string, styles: string[]): string => `if (location.hash.length > 2)
  for (const link of ${JSON.stringify([
    { rel: "modulepreload", href: script },
    ...styles.map((href) => ({ rel: "preload", as: "style", href })),
  ])})
    document.head.append(Object.assign(document.createElement("link"), link, { crossOrigin: "" }));`;

const policyFor = (script: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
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
    transformIndexHtml(_html, { bundle = {} }) {
      const roll = Object.values(bundle).find((file) => file.type === "chunk" && file.name === "roll");
      const early =
        roll?.type === "chunk" ? fetchEarly(roll.fileName, [...(roll.viteMetadata?.importedCss ?? [])]) : "";
      const script = `${ADD_SLASH}\n${early}`;
      return [
        { tag: "meta", attrs: { charset: "utf-8" } },
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policyFor(script) } },
        { tag: "script", children: script },
      ];
    },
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
