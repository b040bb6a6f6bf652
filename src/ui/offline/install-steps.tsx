import type { VNode } from "preact";

export function InstallSteps(): VNode {
  return (
    <div class="prose">
      <ol>
        <li>In Safari, tap Share.</li>
        <li>Tap Add to Home Screen.</li>
        <li>Open Fizzle from there once while you are online.</li>
      </ol>
      <p class="muted">
        The installed app starts empty. To bring your data, use Copy as text in Settings here, then Paste a
        backup there. Install early: Safari clears a site that goes unused for seven days.
      </p>
    </div>
  );
}
