import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { plural } from "../../dice/wording.ts";
import { games } from "../../rules/games.ts";
import { checkPersistence, isPersistent } from "../../storage/persistence.ts";
import { setSetting, setting } from "../../storage/settings.ts";
import { damaged } from "../../storage/sync.ts";
import { Switch } from "../controls/fields.tsx";
import { clockOf, dayOf } from "../history/when.ts";
import { OfflineStatus } from "../offline/status.tsx";
import { UpdateNotice } from "../offline/update-notice.tsx";
import { Screen } from "../shell/screen.tsx";
import { aboutGame } from "../tables/about.ts";
import { BackupButtons } from "./backing-up.tsx";
import { RestoreControls } from "./restoring.tsx";

const THEMES = [
  ["system", "System"],
  ["dark", "Dark"],
  ["light", "Light"],
] as const;

function YourData(): VNode {
  const last = setting("lastBackup");
  useEffect(() => void checkPersistence(), []);
  return (
    <>
      <p class="muted">
        Last backup: {last ? `${dayOf(last)}, ${clockOf(last)}` : "never"}.{" "}
        {isPersistent.value
          ? "Persistent storage is granted: the browser will not clear it for space."
          : "Persistent storage is not granted: the browser may clear it for space. Installing helps."}
      </p>
      {damaged.value.size > 0 && (
        <p role="alert" class="problem">
          {plural(damaged.value.size, "damaged record")} cannot be shown. Nothing is deleted, and a backup
          includes everything.
        </p>
      )}
      <BackupButtons />
      <RestoreControls />
    </>
  );
}

export function SettingsScreen(): VNode {
  const chosen = setting("theme") ?? "system";
  return (
    <Screen title="Settings">
      <UpdateNotice />
      <fieldset class="row" aria-label="Theme">
        {THEMES.map(([theme, label]) => (
          <button
            type="button"
            class={theme === chosen ? "grow answer" : "grow"}
            key={theme}
            aria-pressed={theme === chosen}
            onClick={() => setSetting("theme", theme)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <Switch
        label={`Vibrate on a roll${"vibrate" in navigator ? "" : " (not in this browser)"}`}
        isOn={!!setting("vibrate")}
        onChange={(isOn) => setSetting("vibrate", isOn)}
      />
      <Switch
        label={`Keep the screen awake${"wakeLock" in navigator ? "" : " (not in this browser)"}`}
        isOn={!!setting("awake")}
        onChange={(isOn) => setSetting("awake", isOn)}
      />
      <h2>Your data</h2>
      <YourData />
      <OfflineStatus />
      <section class="prose deferred">
        <h2>About</h2>
        <p>
          Fizzle {import.meta.env.VERSION}. No server, no account, no tracking: everything stays on this
          device.
        </p>
        {games
          .filter((game) => aboutGame(game).credit)
          .map((game) => (
            <p key={game.id}>
              <b>{game.name}:</b> {aboutGame(game).credit}.
            </p>
          ))}
      </section>
    </Screen>
  );
}
