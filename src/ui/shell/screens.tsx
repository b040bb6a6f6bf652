// Which screen each address opens.
import type { FunctionComponent, VNode } from "preact";
import { needAll, needLibrary, needStores } from "../../app/preparing.ts";
import { isRuleId } from "../../app/rules.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import { lazy } from "./lazy.tsx";
import { NotFound } from "./not-found.tsx";
import { route } from "./router.ts";

const RollScreen = lazy(() => import("../roll/roll-screen.tsx"), "RollScreen");

const needCasters = needStores("casters");
const needDrafts = needAll(needLibrary, needStores("drafts"));

/** The first match wins. A `*` stands for an id, which the screen is given. */
const SCREENS: [pattern: string, screen: FunctionComponent<{ id: string }>][] = [
  ["", PlayScreen],
  ["history", lazy(() => import("../history/history-screen.tsx"), "HistoryScreen")],
  ["casters", lazy(() => import("../casters/casters-screen.tsx"), "CastersScreen", needCasters)],
  ["casters/*", lazy(() => import("../casters/caster-screen.tsx"), "CasterScreen", needCasters)],
  ["tables", lazy(() => import("../tables/tables-screen.tsx"), "TablesScreen", needLibrary)],
  ["tables/import", lazy(() => import("../import/import-screen.tsx"), "ImportScreen", needDrafts)],
  ["tables/*", lazy(() => import("../tables/table-screen.tsx"), "TableScreen", needLibrary)],
  ["tables/*/edit", lazy(() => import("../tables/editor-screen.tsx"), "EditorScreen", needLibrary)],
  ["collections/*", lazy(() => import("../tables/collection-screen.tsx"), "CollectionScreen", needLibrary)],
  ["procedures/new", lazy(() => import("../procedures/new-screen.tsx"), "NewScreen", needLibrary)],
  ["procedures/edit", lazy(() => import("../procedures/editor-screen.tsx"), "EditorScreen", needDrafts)],
  ["roll", lazy(() => import("../roll/by-name-screen.tsx"), "ByNameScreen", needLibrary)],
  ["deleted", lazy(() => import("../deleted/deleted-screen.tsx"), "DeletedScreen")],
  ["settings", lazy(() => import("../settings/settings-screen.tsx"), "SettingsScreen")],
];

export function CurrentScreen(): VNode {
  const { path } = route.value;
  if (isRuleId(path)) return <RollScreen key={path} id={path} />;
  for (const [pattern, Found] of SCREENS) {
    const match = new RegExp(`^${pattern.replace("*", "([^/]+)")}$`).exec(path);
    if (match) return <Found key={path} id={match[1] ?? ""} />;
  }
  return <NotFound problem={`Fizzle has no screen called “${path}”.`} />;
}
