import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { BOARD } from "../../app/card.ts";
import { favouritesInOrder } from "../../app/favourites.ts";
import { hasLaunched, needAll, needLibrary, needStores } from "../../app/preparing.ts";
import { hasUpdate } from "../../pwa/offline.ts";
import { PadOr } from "../card/pad-or.tsx";
import { ResultCard } from "../card/result-card.tsx";
import { IconButton } from "../controls/icon.tsx";
import { OfflineStatus } from "../offline/status.tsx";
import { lazy } from "../shell/lazy.tsx";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { BackupNudge } from "./backup-nudge.tsx";
import { Earlier } from "./earlier.tsx";
import { Tiles } from "./tiles.tsx";

const EditBoard = lazy(
  () => import("./edit-board.tsx"),
  "EditBoard",
  needAll(needStores("casters"), needLibrary),
);
const UpdateNotice = lazy(() => import("../offline/update-notice.tsx"), "UpdateNotice");

function Welcome(): VNode {
  return (
    <>
      <div class="invitation">
        <h2>Ready when you are</h2>
        <p>
          {favouritesInOrder.value.length
            ? "Tap a favourite, and read its result here."
            : "Pick a game or a table below. Star any roll, and it is one tap away here."}
        </p>
      </div>
      <BackupNudge />
      <OfflineStatus />
    </>
  );
}

export function PlayScreen(): VNode {
  // Until the favourites are known, any tile would be in a place that is not its own.
  const isReady = useComputed(hasLaunched).value;
  return (
    <Screen
      title="Fizzle"
      subtitle={<Earlier />}
      layout="stage"
      actions={
        <IconButton
          icon="edit"
          label="Edit the board"
          onClick={() => openSheet("Edit the board", () => <EditBoard />)}
        />
      }
      controls={<PadOr place={BOARD}>{isReady ? <Tiles /> : <div class="tiles" />}</PadOr>}
    >
      {hasUpdate.value && <UpdateNotice />}
      <ResultCard place={BOARD}>{isReady && <Welcome />}</ResultCard>
    </Screen>
  );
}
