import type { About, Game } from "../../engine/game.ts";

const files = import.meta.glob<About>("../../rules/*/about.ts", { eager: true, import: "about" });

export const aboutGame = ({ id }: Game): About =>
  files[`../../rules/${id}/about.ts`] ?? { credit: "", rulings: [] };
