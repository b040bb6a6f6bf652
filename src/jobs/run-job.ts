import { signal } from "@preact/signals";
import type { Jobs } from "./worker.ts";
import workerUrl from "./worker.ts?worker-chunk";

interface Reply {
  id: number;
  output?: never;
  error?: string;
  progress?: number;
}

/** How far the running job has come, where it can tell. */
export const jobProgress = signal<number>();

const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  if (worker) return worker;
  worker = new Worker(workerUrl, { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    jobProgress.value = data.progress;
    waiting.get(data.id)?.(data);
  };
  worker.onerror = () => {
    for (const [id, settle] of waiting) settle({ id, error: "The work stopped unexpectedly. Try again." });
    worker = undefined;
  };
  return worker;
}

export function runJob<J extends keyof Jobs>(
  job: J,
  ...input: Parameters<Jobs[J]>
): Promise<Awaited<ReturnType<Jobs[J]>>> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    waiting.set(id, ({ output, error }) => {
      waiting.delete(id);
      if (error === undefined) resolve(output as never);
      else reject(new Error(error));
    });
    startWorker().postMessage({ id, job, input });
  });
}
