import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Icon, type IconName } from "../controls/icon.tsx";
import { lazy } from "./lazy.tsx";
import { go, route } from "./router.ts";
import { Screen } from "./screen.tsx";
import { CurrentScreen } from "./screens.tsx";
import { sheet } from "./sheet.ts";
import { Rescue } from "./storage-notice.tsx";

const SheetDialog = lazy(() => import("./sheet-dialog.tsx"), "SheetDialog");

const TABS: [path: string, label: string, icon: IconName, owns?: RegExp][] = [
  ["", "Play", "spark"],
  ["dice", "Dice", "die", /^dice/],
  ["casters", "Casters", "caster", /^casters/],
  ["tables", "Tables", "table", /^(table|procedure|collection|roll)/],
  ["history", "History", "history", /^history/],
];

function Tabs(): VNode {
  const { path: shown } = route.value;
  const current = /^(settings|deleted)/.test(shown)
    ? undefined
    : (TABS.find(([, , , owns]) => owns?.test(shown))?.[0] ?? "");
  return (
    <nav aria-label="Screens">
      {TABS.map(([path, label, icon]) => (
        <a key={path} href={`#/${path}`} aria-current={path === current ? "page" : undefined}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </nav>
  );
}

function OpenSheet(): VNode | undefined {
  return sheet.value && <SheetDialog {...sheet.value} />;
}

export function App(): VNode {
  const [error, reset] = useErrorBoundary();
  if (!error)
    return (
      <>
        <CurrentScreen />
        <Tabs />
        <OpenSheet />
      </>
    );
  return (
    <Screen title="Something broke">
      <p role="alert">Fizzle could not show this screen. Nothing has been deleted. ({`${error}`})</p>
      <button
        type="button"
        onClick={() => {
          go("");
          reset();
        }}
      >
        Go to Play
      </button>
      <Rescue />
    </Screen>
  );
}
