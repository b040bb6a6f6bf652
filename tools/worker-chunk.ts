import type { Plugin } from "vite";

const QUERY = "?worker-chunk";

/**
 * `import url from "./file.ts?worker-chunk"` gives the address of a module worker that is built with the page.
 * Vite's own `?worker` is a build apart, which would ship a second copy of all that the two share.
 */
export function workerChunk(): Plugin {
  return {
    name: "worker-chunk",
    enforce: "pre",
    config: () => ({
      build: {
        // Preloading for an `import()` needs a document, which a worker lacks.
        modulePreload: {
          resolveDependencies: (_file, needed, { hostType }) => (hostType === "html" ? needed : []),
        },
      },
    }),
    load(id) {
      if (!id.endsWith(QUERY)) return;
      const file = id.slice(0, -QUERY.length);
      if (this.environment.mode === "dev") return `export default ${JSON.stringify(`/@fs/${file}`)};`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: file })};`;
    },
  };
}
