// How storage is doing, for the screens.
import { signal } from "@preact/signals-core";

/** The name of the error that is stopping saves or loads, if any. */
export const storageFault = signal<string>();
/** Why a change that looked fine here was refused by what another tab had stored. */
export const lateRefusal = signal<{ reason: string }>();
/** The share of a long upgrade that is done, while it runs. */
export const upgradeProgress = signal<number>();
export const unsavedCount = signal(0);
/** True once something more than a setting has been saved since launch. */
export const hasSavedWork = signal(false);
/** Goes up whenever stored History may have changed. */
export const historyVersion = signal(0);
