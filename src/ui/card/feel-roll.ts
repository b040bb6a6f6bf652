import type { Refusal } from "../../storage/change.ts";
import { setting } from "../../storage/settings.ts";
import { attempt } from "../shell/toast.tsx";

/** What the player gets from any tap that rolls, apart from the result: a buzz, or the reason why not. */
export async function feelRoll(rolling: Promise<Refusal>): Promise<void> {
  if ((await attempt(rolling)) && setting("vibrate")) navigator.vibrate?.(20);
}
