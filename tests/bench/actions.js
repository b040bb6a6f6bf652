import { setTimeout as sleep } from "node:timers/promises";

export async function open({ inPage }, path) {
  await inPage((path) => location.assign(`#/${path}`), path);
  await sleep(1000);
}

export async function choose({ devtools }, file) {
  const { result } = await devtools.send("Runtime.evaluate", {
    expression: "document.querySelector('[type=file]')",
  });
  await devtools.send("DOM.setFileInputFiles", { objectId: result.objectId, files: [file] });
}

export async function type({ inPage, devtools, time }, selector, text, ...answer) {
  await inPage((selector) => {
    document.querySelector(selector).focus();
    document.querySelector(selector).select();
  }, selector);
  return time(() => devtools.send("Input.insertText", { text }), ...answer);
}

export async function restore(handset, file) {
  await open(handset, "settings");
  return handset.time(() => choose(handset, file), "[aria-label='Restore report']", "");
}
