import {
  Slider as AriaSlider,
  type SliderProps as AriaSliderProps,
  Label,
  SliderOutput,
  SliderThumb,
  SliderTrack,
} from "react-aria-components";
import { labelClass } from "./TextField";
import "./Slider.css";

interface SliderProps extends Omit<AriaSliderProps<number>, "children" | "className"> {
  label: string;
  /** Words for the value, such as "No limit". */
  format?: (value: number) => string;
}

export function Slider({ label, format, ...props }: SliderProps) {
  return (
    <AriaSlider {...props} className="slider">
      <Label className={labelClass()}>{label}</Label>
      <SliderOutput>
        {({ state }) => format?.(state.getThumbValue(0)) ?? state.getThumbValueLabel(0)}
      </SliderOutput>
      <SliderTrack className="slider-track">
        {({ state }) => (
          <>
            <div className="slider-fill" style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
            <SliderThumb className="slider-thumb" />
          </>
        )}
      </SliderTrack>
    </AriaSlider>
  );
}
