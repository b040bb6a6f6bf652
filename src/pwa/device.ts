const { userAgent } = navigator;

export const isTouchFirst = (): boolean => matchMedia("(pointer: coarse)").matches;

/** A tablet, or a phone that asks for desktop sites, calls itself Linux. */
export const isAndroid = (): boolean =>
  /Android/.test(userAgent) || (/Linux/.test(userAgent) && isTouchFirst());

/** An iPad calls itself a Mac, but only Safari has `standalone`. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 1);

export const isOnIosHomeScreen = (): boolean =>
  isIos() && (navigator as { standalone?: boolean }).standalone === true;

/** Firefox and desktop browsers have `vibrate` too, and it does nothing. */
export const canVibrate = (): boolean => "vibrate" in navigator && isAndroid() && !/Firefox/.test(userAgent);

function isIosBefore(major: number, minor: number): boolean {
  const [, itsMajor, itsMinor] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(userAgent) ?? [];
  return (Number(itsMajor) - major || Number(itsMinor) - minor) < 0;
}

/** Before iOS 18.4, an installed app has the wake lock and the screen dims all the same. */
export const canKeepAwake = (): boolean =>
  "wakeLock" in navigator && !(isOnIosHomeScreen() && isIosBefore(18, 4));
