import("./bundled-version.js").then(({ version }) => postMessage(version), postMessage);
