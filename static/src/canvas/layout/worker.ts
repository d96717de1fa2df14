import { arrange, type Sketch } from "./arrange";

self.onmessage = ({ data }: MessageEvent<Sketch>) => self.postMessage(arrange(data));
