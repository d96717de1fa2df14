import "./Kbd.css";

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** A shortcut such as "Mod+Shift+Z", where Mod is ⌘ on Apple's keyboards and Ctrl elsewhere. */
export function Kbd({ keys }: { keys: string }) {
  return (
    <span className="kbd">
      {keys.split(/\+(?=.)/).map((key) => (
        <kbd key={key}>{key === "Mod" ? MOD : key}</kbd>
      ))}
    </span>
  );
}
