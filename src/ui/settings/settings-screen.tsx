import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { clockOf, dayOf } from "../../app/when.ts";
import { plural } from "../../dice/wording.ts";
import { canKeepAwake, canVibrate } from "../../pwa/device.ts";
import { checkPersistence, isPersistent } from "../../pwa/persistence.ts";
import { games } from "../../rules/games.ts";
import { damaged } from "../../storage/damage.ts";
import { setSetting, setting } from "../../storage/settings.ts";
import { Switch } from "../controls/fields.tsx";
import { CheckForUpdate } from "../offline/check-for-update.tsx";
import { OfflineStatus } from "../offline/status.tsx";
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
      {canVibrate() && (
        <Switch
          label="Vibrate on a roll"
          isOn={!!setting("vibrate")}
          onChange={(isOn) => setSetting("vibrate", isOn)}
        />
      )}
      {canKeepAwake() && (
        <Switch
          label="Keep the screen awake"
          isOn={!!setting("awake")}
          onChange={(isOn) => setSetting("awake", isOn)}
        />
      )}
      <h2>Your data</h2>
      <YourData />
      <a class="button" href="#/deleted">
        Recently deleted
      </a>
      <h2>Offline</h2>
      <OfflineStatus />
      <CheckForUpdate />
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
