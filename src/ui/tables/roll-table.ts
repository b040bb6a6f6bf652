import { batch } from "@preact/signals";
import { library } from "../../app/library.ts";
import { ruleFor } from "../../app/rules.ts";
import { rollOnScreen } from "../roll/links.ts";
import { go } from "../shell/router.ts";

/** Opens the roll screen of a table or procedure, and rolls it. A damaged one opens its message instead. */
export function openAndRoll(id: string): void {
  const rollable = library.value.open(id);
  batch(() => {
    go(rollable ? ruleFor(rollable).id : `tables/${id}`);
    if (rollable) rollOnScreen(ruleFor(rollable).id);
  });
}
