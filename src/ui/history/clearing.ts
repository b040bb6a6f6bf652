import { signal } from "@preact/signals";
import { runJob } from "../../jobs/run-job.ts";
import { newEntryId } from "../../storage/ids.ts";
import { announce } from "../../storage/loading.ts";
import { sync, unsavedWrites } from "../../storage/sync.ts";
import { toast, warn } from "../shell/toast.tsx";

/** Says which way History is moving, while it is. The work outlives the screen that started it. */
export const historyMove = signal<string>();

async function move(label: string, work: () => Promise<void>): Promise<boolean> {
  historyMove.value = label;
  try {
    await sync();
    await work();
    return true;
  } catch (error) {
    warn((error as Error).message);
    return false;
  } finally {
    await announce(["history", "deleted"]);
    historyMove.value = undefined;
  }
}

export async function unclearHistory(id: string): Promise<void> {
  if (await move("Bringing History back…", () => runJob("bringBackHistory", id))) toast("History is back.");
}

export async function clearHistory(): Promise<void> {
  const time = Date.now();
  const id = newEntryId(time);
  const isCleared = await move("Clearing…", () => {
    if (unsavedWrites().some(({ store }) => store === "history"))
      throw new Error("History cannot be cleared while some results are not saved.");
    return runJob("clearHistory", { id, time });
  });
  if (isCleared) toast("History is cleared.", { label: "Undo", run: () => unclearHistory(id) });
}
