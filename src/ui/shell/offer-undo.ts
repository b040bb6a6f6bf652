import { bringBack, type Deletion } from "../../app/deleted.ts";
import { attempt, toast, warn } from "./toast.tsx";

/** Reports a deletion. After the message has gone, Recently deleted still has it. */
export function offerUndo(text: string, { id, refusal }: Deletion): void {
  if (refusal) warn(refusal);
  else toast(text, { label: "Undo", run: () => attempt(bringBack(id)) });
}
