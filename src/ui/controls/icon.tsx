import type { VNode } from "preact";

const PATHS = {
  spark: "M12 2.5 14.5 9.5 21.5 12 14.5 14.5 12 21.5 9.5 14.5 2.5 12 9.5 9.5Z",
  die: "M12 2 21 7V17L12 22 3 17V7ZM12 7 17 15.5H7Z",
  caster: "M2 20H22M5 20 13 3 19 20M7.5 15.5H17",
  table: "M4 4H20V20H4ZM4 9.5H20M4 15H20M9.5 4V20",
  history: "M12 3A9 9 0 1 0 12.01 3M12 7V12L15.5 14",
  settings: "M3 7H13M19 7H21M3 17H5M11 17H21M16 4A3 3 0 1 0 16.01 4M8 14A3 3 0 1 0 8.01 14",
  star: "M12 3 14.8 9 21.3 9.7 16.5 14.2 17.8 20.6 12 17.4 6.2 20.6 7.5 14.2 2.7 9.7 9.2 9Z",
  minus: "M6 12H18",
  plus: "M6 12H18M12 6V18",
  close: "M6 6 18 18M18 6 6 18",
  back: "M15 5 8 12 15 19",
  next: "M9 5 16 12 9 19",
  up: "M5 15 12 8 19 15",
  down: "M5 9 12 16 19 9",
  undo: "M8 4 3 9 8 14M3 9H15A5.5 5.5 0 0 1 15 20H10",
  erase: "M9 5H21V19H9L2 12ZM12 9.5 17 14.5M17 9.5 12 14.5",
  bin: "M4 7H20M9 7V4H15V7M6 7 7 20H17L18 7",
  edit: "M4 20 5 15 16 4 20 8 9 19Z",
  reroll: "M19.5 13A7.5 7.5 0 1 1 17 6.9L20 9.5M20 4V9.5H14.5",
  pin: "M12 22V16M5 16H19L15.5 11V3H8.5V11ZM7 3H17",
  check: "M4 12 10 18 20 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name = "spark", path = PATHS[name] }: { name?: IconName; path?: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  isOn?: boolean;
}

export function IconButton({ icon, label, isOn, ...button }: Props): VNode {
  return (
    <button
      type="button"
      class={`icon-button ${isOn ? "on" : ""}`}
      aria-label={label}
      aria-pressed={isOn}
      {...button}
    >
      <Icon name={icon} />
    </button>
  );
}
