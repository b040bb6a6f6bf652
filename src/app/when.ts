// Written out because the first use of Intl costs several frames on a phone.
const twoDigits = (value: number): string => `${value}`.padStart(2, "0");

export function clockOf(time: number): string {
  const date = new Date(time);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** "Friday 4 July 2025". */
export function dateOf(time: number): string {
  const date = new Date(time);
  return `${WEEKDAYS[date.getDay()]} ${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** "Today", "Yesterday" or the date. */
export function dayOf(time: number): string {
  const day = dateOf(time);
  const date = new Date();
  if (day === dateOf(date.getTime())) return "Today";
  return day === dateOf(date.setDate(date.getDate() - 1)) ? "Yesterday" : day;
}
