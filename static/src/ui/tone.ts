import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import "./tone.css";

/** Each tone has its own icon, so that colour never carries the meaning alone. */
export const TONE_ICONS = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export type Tone = keyof typeof TONE_ICONS;
