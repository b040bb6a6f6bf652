import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { library, nameOf } from "../../app/library.ts";
import { problemsIn } from "../../app/procedure-steps.ts";
import { conditionInWords } from "../../engine/procedure/conditions.ts";
import type { Procedure, Step } from "../../engine/procedure/procedure.ts";
import { formOf, KEYWORDS } from "../../engine/procedure/step-form.ts";
import { plainDice, plainText } from "../../tables/text.ts";
import { Icon } from "../controls/icon.tsx";

const GRIP = "M8 9 12 5 16 9M8 15 12 19 16 15";

function Body({ step }: { step: Step }): VNode {
  if ("condition" in step) return <em>{conditionInWords(step.condition)}</em>;
  if ("formula" in step) return <em>{plainDice(step.formula)}</em>;
  if (!("words" in step)) return <>{formOf(step).body}</>;
  const { text, pieces = [text] } = step.words;
  return (
    <>
      {pieces.map((piece, index) =>
        typeof piece === "string" ? (
          piece
        ) : (
          <em key={index}>{plainText({ text: "", pieces: [piece] }, nameOf)}</em>
        ),
      )}
    </>
  );
}

function StepWords({ step }: { step: Step }): VNode {
  const { kind, name, body } = formOf(step);
  return (
    <>
      {KEYWORDS[kind] && <b>{KEYWORDS[kind]} </b>}
      {name && `${name}${body && ":"} `}
      <Body step={step} />
    </>
  );
}

interface Props {
  procedure: Procedure;
  /** The step that is being moved. */
  heldId?: string;
  /** Without these, the steps are only shown. */
  onOpen?(step: Step): void;
  onHold?(id: string | undefined): void;
}

export function StepList({ procedure, heldId, onOpen, onHold }: Props): VNode {
  const { steps } = procedure;
  const list = useRef<HTMLOListElement>(null);
  const problems = useMemo(() => problemsIn(procedure), [procedure, library.value]);
  const before = useRef(steps);
  useLayoutEffect(() => {
    const added = steps.findIndex(({ id }) => id === heldId || !before.current.some((old) => old.id === id));
    list.current?.children[added]?.scrollIntoView({ block: "nearest" });
    before.current = steps;
  }, [steps, heldId]);
  return (
    <ol aria-label="Steps" class="step-list" ref={list}>
      {steps.map((step, place) => (
        <li key={step.id} style={{ "--depth": step.depth }} class={step.id === heldId ? "held" : undefined}>
          {onOpen ? (
            <button type="button" class="step-words" onClick={() => onOpen(step)}>
              <StepWords step={step} />
            </button>
          ) : (
            <p class="step-words">
              <StepWords step={step} />
            </p>
          )}
          {onHold && (
            <button
              type="button"
              class="icon-button"
              aria-label={`Move step ${place + 1}`}
              aria-pressed={step.id === heldId}
              onClick={() => onHold(step.id === heldId ? undefined : step.id)}
            >
              <Icon path={GRIP} />
            </button>
          )}
          {problems.has(place) && <p class="problem">{problems.get(place)}</p>}
        </li>
      ))}
    </ol>
  );
}
