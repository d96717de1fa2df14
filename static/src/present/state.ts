import { create } from "zustand";
import { select } from "../editor/state";

/** Presenting belongs to a tab, so that a projector can show what another window edits. */
export const usePresenting = create(() => ({ isOn: false, hasJustLeft: false }));

export function present(): void {
  select();
  usePresenting.setState({ isOn: true });
}

export function stopPresenting(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  usePresenting.setState({ isOn: false, hasJustLeft: true });
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}
