// Everything reached only from here is left out of the page, and fetched after the first paint.
import { startLaterEffects } from "./shell/later-effects.ts";

startLaterEffects();

export { CasterPicker } from "./casters/caster-picker.tsx";
export { MarkLists } from "./casters/mark-lists.tsx";
export { DiceTray } from "./dice/dice-tray.tsx";
export { FavouriteList } from "./favourites/favourite-list.tsx";
export { saveFavourite } from "./favourites/saving.ts";
export { InstallSteps } from "./offline/install-steps.tsx";
export { UpdateNotice } from "./offline/update-notice.tsx";
export { BackupNudge } from "./play/notices.tsx";
export { Bystanders } from "./roll/bystanders.tsx";
export { DeckReset } from "./roll/deck-reset.tsx";
export { OddsBreakdown } from "./roll/odds-breakdown.tsx";
export { OwnDice } from "./roll/own-dice.tsx";
export { OptionalScores, ScoreUpdate } from "./roll/score-sheets.tsx";
export { Steps } from "./roll/steps.tsx";
export { Rescue } from "./settings/rescue.tsx";
export { LaterScreen } from "./shell/later-screen.tsx";
export { SheetDialog } from "./shell/sheet-dialog.tsx";
export { ruleFor } from "./tables/rule-for.ts";
