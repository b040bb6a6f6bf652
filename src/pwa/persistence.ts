import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear our storage when space runs low. */
export const isPersistent = signal(false);

/** Never await this: Firefox leaves it pending until the player answers. */
export async function askToPersist(): Promise<void> {
  // `navigator.storage` is missing on plain http.
  isPersistent.value = !!(await navigator.storage?.persist().catch(() => false));
}

export async function checkPersistence(): Promise<void> {
  isPersistent.value = !!(await navigator.storage?.persisted().catch(() => false));
}
