import { signal } from "@preact/signals";
import { isIos, isOnIosHomeScreen } from "./device.ts";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer = signal<InstallOffer>();

export const needsManualInstall = (): boolean => isIos() && !isOnIosHomeScreen();

export function watchForInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener("appinstalled", () => {
    installOffer.value = undefined;
  });
}

export function install(): void {
  installOffer.value?.prompt();
  // An offer can be shown only once.
  installOffer.value = undefined;
}
