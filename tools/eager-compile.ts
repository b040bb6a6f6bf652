import type { Plugin } from "vite";

const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * Chromium then compiles each file whole, off the main thread, and not piecemeal during the first tap. It heeds
 * the hint only before any code, and Vite puts its own first line above a banner.
 */
export function eagerCompile(): Plugin {
  return {
    name: "eager-compile",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = HINT + file.code;
      },
    },
  };
}
