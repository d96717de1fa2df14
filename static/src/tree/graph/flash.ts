import { useLayoutEffect, useRef } from "react";

const FLASH_MS = 1400;

/**
 * A ref for an element that fades back from `look` after a change. The fade is timed from the
 * change, so an element that is panned into view later does not flash.
 */
export function useFlash<E extends Element>(changedAt: number | undefined, look: Keyframe) {
  const ref = useRef<E>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change starts a flash
  useLayoutEffect(() => {
    const duration = (changedAt ?? -Infinity) + FLASH_MS - performance.now();
    if (duration <= 0) return;
    const fade = ref.current?.animate([{ ...look, offset: 0 }], { duration, easing: "ease-in" });
    return () => fade?.cancel();
  }, [changedAt]);
  return ref;
}
