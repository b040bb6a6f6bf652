import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { entryOn } from "../../app/card.ts";
import { lazy } from "../shell/lazy.tsx";

const OwnDice = lazy(() => import("./own-dice.tsx"), "OwnDice");

/** The pad, while the roll on a card waits for the player's dice. Otherwise the usual controls. */
export function PadOr({
  place,
  children,
}: {
  place: string;
  children: ComponentChildren;
}): ComponentChildren {
  const waiting = useComputed(() => {
    const entry = entryOn(place);
    return entry?.result.prompt?.kind === "dice" && !entry.undone ? entry : undefined;
  }).value;
  const prompt = waiting?.result.prompt;
  return waiting && prompt?.kind === "dice" ? <OwnDice entry={waiting} prompt={prompt} /> : children;
}
