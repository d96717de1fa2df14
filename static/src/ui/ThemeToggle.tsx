import { Monitor, Moon, Sun } from "lucide-react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { IconButton } from "./Button";
import { Menu, MenuItem } from "./Menu";

const THEMES = {
  light: { icon: Sun, label: "Light" },
  dark: { icon: Moon, label: "Dark" },
  system: { icon: Monitor, label: "Same as the system" },
};

export type Theme = keyof typeof THEMES;

export const useTheme = create(
  persist((): { theme: Theme } => ({ theme: "system" }), { name: "hunchwork-theme" }),
);

function applyTheme() {
  document.documentElement.dataset.theme = useTheme.getState().theme;
}

applyTheme();
useTheme.subscribe(applyTheme);

export function ThemeToggle() {
  const { theme } = useTheme();
  return (
    <Menu trigger={<IconButton icon={THEMES[theme].icon} label="Theme" />}>
      {Object.entries(THEMES).map(([id, { icon, label }]) => (
        <MenuItem key={id} icon={icon} onAction={() => useTheme.setState({ theme: id as Theme })}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
