import { Examples } from "./Examples";

/** Ways to come by the numbers other than typing them. */
export function FitPanel() {
  return <Examples />;
}
