import type { VNode } from "preact";
import { deleteFavourite, saveFavourite } from "../../app/favourite-edits.ts";
import { matchingFavourite, setupOnScreen } from "../../app/favourites.ts";
import type { Rule } from "../../engine/rule.ts";
import { IconButton } from "../controls/icon.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { toast, warn } from "../shell/toast.tsx";

/** Shows whether the screen's setup is a favourite, and saves or unsaves it. */
export function Star({ rule }: { rule: Rule }): VNode {
  const setup = setupOnScreen(rule);
  const favourite = matchingFavourite(setup);
  function toggle(): void {
    const saved = favourite ?? saveFavourite(setup);
    if (typeof saved === "string") warn(saved);
    else if (favourite) offerUndo(`Took “${saved.name}” off Play.`, deleteFavourite(saved));
    else toast(`Saved “${saved.name}” to Play.`);
  }
  return <IconButton icon="star" label="Save favourite" isOn={!!favourite} onClick={toggle} />;
}
