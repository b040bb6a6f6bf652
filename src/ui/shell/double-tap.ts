// A double tap acts once, on the control that it began on and on whatever appears in its place.
const WINDOW_MS = 280;
const NEARBY_PX = 32;
const CONTROLS = "button, a, label, input, select, textarea, summary";
/** Steppers, keypads and pools are marked. In a text box, a double tap selects a word. */
const REPEATING = "[data-repeats], textarea, input:not([type]), [type=search]";

interface Tap {
  event: MouseEvent;
  control: Element | null;
  repeats: boolean;
}

let last: Tap | undefined;

function tapOf(event: MouseEvent): Tap {
  const control = (event.target as Element).closest(CONTROLS);
  return { event, control, repeats: !!control?.matches(REPEATING) };
}

function isSecondHalf({ event, control, repeats }: Tap): boolean {
  if (!last || event.timeStamp - last.event.timeStamp >= WINDOW_MS || (repeats && last.repeats)) return false;
  // A label hands its click on to its field.
  if (last.control instanceof HTMLLabelElement && last.control.control === control) return false;
  const distance = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
  return control === last.control || (event.detail > 0 && distance < NEARBY_PX);
}

function guard(event: MouseEvent): void {
  const isKeyboard = event.isTrusted && event.detail === 0;
  if (isKeyboard) return;
  const tap = tapOf(event);
  if (isSecondHalf(tap)) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === "click") {
    // Beside a sheet, a tap closes it. A tap on plain text does nothing, and may be the start of a selection.
    last = tap.control || event.target instanceof HTMLDialogElement ? tap : undefined;
  }
}

export function guardDoubleTaps(): void {
  addEventListener("click", guard, true);
  // A list opens, and a text box takes the focus, before the click.
  addEventListener("mousedown", guard, true);
}
