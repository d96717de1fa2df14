import type { ReactNode } from "react";
import { TONE_ICONS, type Tone } from "./tone";
import "./Banner.css";

interface BannerProps {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

export function Banner({ tone = "info", action, children }: BannerProps) {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="banner" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      <Icon size={16} aria-hidden />
      <div className="banner-text">{children}</div>
      {action}
    </div>
  );
}
