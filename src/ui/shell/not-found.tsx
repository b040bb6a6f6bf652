import type { VNode } from "preact";
import { nextArrival } from "../../app/bundled.ts";
import { isBundled } from "../../app/bundled-catalogue.ts";
import { recall } from "../../storage/memory.ts";
import { Screen } from "./screen.tsx";

export function NotFound({ problem }: { problem: string }): VNode {
  return (
    <Screen title="Not found">
      <p role="alert">{problem}</p>
      <a class="button" href="#/">
        Go to Play
      </a>
      <a class="button" href="#/deleted">
        Recently deleted
      </a>
    </Screen>
  );
}

/** For a caster, table or procedure that an address names and that cannot be opened. */
export function Missing({ noun, id }: { noun: string; id: string }): VNode | null {
  if (isBundled(id) && nextArrival()) return null;
  if (isBundled(id))
    return <NotFound problem={`This ${noun} has not been downloaded. Connect, then reload.`} />;
  const problem =
    (recall("tables", id) ?? recall("procedures", id))
      ? `This ${noun} is damaged. It has not been deleted, and restoring a good backup mends it.`
      : `That ${noun} is not on this device. If it was deleted, it waits in Recently deleted.`;
  return <NotFound problem={problem} />;
}
