import { Waypoints } from "lucide-react";
import { NodeOutline } from "../network/inspector/NodeOutline";
import { select } from "./state";
import "./Contents.css";

export function Contents() {
  return (
    <nav className="contents" aria-label="Contents">
      <button type="button" className="contents-item" aria-current onClick={() => select()}>
        <Waypoints size={15} aria-hidden />
        Network
      </button>
      <NodeOutline />
    </nav>
  );
}
