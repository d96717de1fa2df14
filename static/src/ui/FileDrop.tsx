import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import "./FileDrop.css";

/** Takes files dropped anywhere on the window. */
export function FileDrop({ hint, onDrop }: { hint: string; onDrop: (files: File[]) => void }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function track(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, track, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);
  if (!isOver) return null;
  return (
    <div className="file-drop">
      <FileUp size={32} strokeWidth={1.75} aria-hidden />
      {hint}
    </div>
  );
}
