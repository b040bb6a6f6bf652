import type { VNode } from "preact";
import { setSetting, setting } from "../../storage/settings.ts";
import { Switch } from "../controls/fields.tsx";
import { dropParameters } from "../shell/router.ts";

export function MyDiceSwitch(): VNode {
  function change(isOn: boolean): void {
    dropParameters();
    setSetting("ownDice", isOn);
  }
  return <Switch label="My dice" isOn={!!setting("ownDice")} onChange={change} />;
}
