import type { VNode } from "preact";
import { addMember, editMember, removeMember } from "../../app/casters.ts";
import type { Game } from "../../engine/game.ts";
import type { Creature } from "../../engine/scene.ts";
import type { Caster } from "../../storage/records.ts";
import { IconButton } from "../controls/icon.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { CreatureForm, describeCreature } from "./creature-form.tsx";

export function Party({ caster, party }: { caster: Caster; party: NonNullable<Game["party"]> }): VNode {
  function open(member?: Creature): void {
    const onDone = (next: Creature) => {
      attempt((member ? editMember : addMember)(caster.id, next));
      closeSheet();
    };
    const others = caster.party.filter((other) => other !== member);
    openSheet("Party member", () => (
      <CreatureForm inputs={party.scores} initial={member} others={others} action="Save" onDone={onDone} />
    ));
  }
  return (
    <section aria-label="Party">
      <div class="row heading">
        <h2>Party</h2>
        <button type="button" class="quiet" aria-label="Add to Party" onClick={() => open()}>
          Add
        </button>
      </div>
      {!caster.party.length && <small>{party.hint}</small>}
      {caster.party.map((member) => (
        <div class="item row" key={member.id}>
          <button type="button" class="entry grow" onClick={() => open(member)}>
            <b>{member.name} </b>
            <small>{describeCreature(member, party.scores)}</small>
          </button>
          <IconButton
            icon="bin"
            label={`Remove ${member.name}`}
            onClick={() => offerUndo(`Removed ${member.name}.`, removeMember(caster, member))}
          />
        </div>
      ))}
    </section>
  );
}
