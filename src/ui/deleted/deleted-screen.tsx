import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { bringBack } from "../../app/deleted.ts";
import { listDeleted, type Waiting } from "../../app/recently-deleted.ts";
import { plural } from "../../dice/wording.ts";
import { daysLeft, KEPT_DAYS } from "../../storage/deleted-lines.ts";
import { memory } from "../../storage/memory.ts";
import { historyVersion } from "../../storage/status.ts";
import { IconButton } from "../controls/icon.tsx";
import { Progress } from "../controls/task.tsx";
import { historyMove, unclearHistory } from "../history/clearing.ts";
import { Screen } from "../shell/screen.tsx";
import { attempt, toast } from "../shell/toast.tsx";
import "./deleted.css";
import { askToDeleteForGood } from "./for-good.tsx";

async function recover({ id, name, isHistory }: Waiting): Promise<void> {
  if (isHistory) await unclearHistory(id);
  else if (await attempt(bringBack(id))) toast(`${name} is back.`);
}

function Item({ waiting, onGone }: { waiting: Waiting; onGone(): void }): VNode {
  const { id, noun, name, isHistory } = waiting;
  const isBusy = isHistory && !!historyMove.value;
  return (
    <li class="item row waiting">
      <p id={`waiting-${id}`}>
        <b>{name} </b>
        <small>
          {noun} · {plural(daysLeft(waiting), "day")} left{" "}
        </small>
      </p>
      <button
        type="button"
        aria-describedby={`waiting-${id}`}
        disabled={isBusy}
        onClick={() => recover(waiting)}
      >
        Bring back
      </button>
      <IconButton
        icon="bin"
        label={`Delete ${name} for good`}
        disabled={isBusy}
        onClick={() => askToDeleteForGood([waiting], onGone)}
      />
    </li>
  );
}

export function DeletedScreen(): VNode {
  const [all, setAll] = useState<Waiting[]>();
  const [erasures, setErasures] = useState(0);
  const onGone = () => setErasures((count) => count + 1);
  useLayoutEffect(() => {
    let isCurrent = true;
    listDeleted().then((found) => isCurrent && setAll(found));
    return () => {
      isCurrent = false;
    };
  }, [memory.deleted.value, historyVersion.value, erasures]);
  return (
    <Screen
      title="Recently deleted"
      up="settings"
      foot={
        !!all?.length && (
          <button
            type="button"
            disabled={!!historyMove.value}
            onClick={() => askToDeleteForGood(all, onGone)}
          >
            Empty
          </button>
        )
      }
    >
      {historyMove.value && <Progress label={historyMove.value} />}
      <ul aria-label="Recently deleted" aria-busy={!all}>
        {all?.map((waiting) => (
          <Item key={waiting.id} waiting={waiting} onGone={onGone} />
        ))}
      </ul>
      {all?.length === 0 && (
        <p class="hint">Nothing is here. Whatever you delete or replace waits here for {KEPT_DAYS} days.</p>
      )}
    </Screen>
  );
}
