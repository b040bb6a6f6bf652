import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Question } from "../../tables/import/reading.ts";

/** The ways that something can be read, each with what it would give. */
export function ReadingChoice({
  question,
  onChoose,
}: {
  question: Question;
  onChoose(id: string): void;
}): VNode {
  const name = useId();
  // A long text takes a moment to read again, and the tap must show before that.
  const [tapped, setTapped] = useState<string>();
  useEffect(() => setTapped(undefined), [question.chosen]);
  return (
    <div role="radiogroup" aria-label="Reading" aria-describedby={name} class="reading">
      <b id={name}>{question.about}</b>
      {question.options.map(({ id, label, sample }) => (
        <label key={id}>
          <input
            type="radio"
            name={name}
            checked={id === (tapped ?? question.chosen)}
            onChange={() => {
              setTapped(id);
              onChoose(id);
            }}
          />
          <span>
            {label}
            <small>{sample}</small>
          </span>
        </label>
      ))}
    </div>
  );
}
