import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/Button";
import { useCanvas } from "./state";

function openMenu({ target: element }: { target: Element }) {
  const { left: x, bottom: y } = element.getBoundingClientRect();
  useCanvas.setState({ menu: { x, y, element } });
}

/** The buttons beside the selected shape. They bring its menu within reach of a finger. */
export function ShapeTools({ children }: { children?: ReactNode }) {
  const isBusy = useCanvas(({ wire }) => wire !== null);
  return (
    <div className="shape-tools floating nodrag" hidden={isBusy}>
      {children}
      <IconButton icon={Ellipsis} label="More" size="small" onPress={openMenu} />
    </div>
  );
}
