/** A number as it is printed, with a true minus sign. */
export const printed = (value: number): string => `${value}`.replace("-", "−");

export const signed = (value: number): string => (value < 0 ? printed(value) : `+${value}`);

/** Commas between thousands. Intl would do it, but its first call costs more than a frame. */
export const grouped = (value: number): string => printed(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const times = (count: number): string => (count === 2 ? "twice" : `${count} times`);

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;
