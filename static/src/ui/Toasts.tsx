import { X } from "lucide-react";
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components";
import { Button } from "./Button";
import { TONE_ICONS, type Tone } from "./tone";
import "./Toasts.css";

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; onPress: () => void };
}

const queue = new ToastQueue<ToastOptions & { message: string }>({ maxVisibleToasts: 3 });

/** Shows a passing message. A repeat replaces its twin, unless each has its own action. */
export function toast(message: string, options: ToastOptions = {}): void {
  const twin = queue.visibleToasts.find(({ content }) => content.message === message);
  if (twin && !twin.content.action) queue.close(twin.key);
  const needsTime = options.action || options.tone === "danger";
  queue.add({ message, ...options }, { timeout: needsTime ? 10_000 : 5_000 });
}

/** Mount once. */
export function Toasts() {
  return (
    <ToastRegion queue={queue} className="toasts">
      {({ toast: shown }) => {
        const { message, tone = "info", action } = shown.content;
        const Icon = TONE_ICONS[tone];
        const act = () => {
          queue.close(shown.key);
          action?.onPress();
        };
        return (
          <Toast toast={shown} className="toast" data-tone={tone}>
            <Icon size={16} aria-hidden />
            <ToastContent className="toast-text">
              <Text slot="title">{message}</Text>
            </ToastContent>
            {action && (
              <Button size="small" onPress={act}>
                {action.label}
              </Button>
            )}
            <Button slot="close" variant="quiet" size="small" icon={X} className="icon-button" />
          </Toast>
        );
      }}
    </ToastRegion>
  );
}
