// Where the service worker leaves what another app has shared, until the import screen takes it.

export const INBOX = { cache: "fizzle-shared", key: "shared" };

/** A refusal goes in the address, as `?shared=too-large`, so that it needs no storage. */
export const REFUSALS = {
  "too-large": "What you shared is over 5 MB, which is the limit. Split it into smaller parts.",
  unreadable: "What you shared could not be read. Save it as a file, then choose it here.",
  "no-room":
    "Storage is full, so Fizzle could not take what you shared. Free some space, then share it again.",
};

export type Refusal = keyof typeof REFUSALS;
