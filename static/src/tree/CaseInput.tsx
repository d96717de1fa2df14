import { ChevronDown } from "lucide-react";
import {
  Button as AriaButton,
  ComboBox,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
} from "react-aria-components";
import type { CaseField } from "../connection/protocol";
import { labelClass } from "../ui/TextField";
import { useTree } from "./state";
import "./CaseInput.css";

/** A case belongs to the form, and goes with it. A picked row belongs to the table. */
export function dropCase() {
  useTree.setState(({ probe }) => ({ probe: probe && "row" in probe ? probe : null }));
}

interface FieldProps {
  field: CaseField;
  value: string;
  onChange: (text: string) => void;
}

/** One value of a case: a number, or a label that is picked or typed. */
export function CaseInput({ field: { name, labels }, value, onChange }: FieldProps) {
  if (!labels) {
    return (
      <label className="field">
        <span className={`${labelClass()} truncate`}>{name}</span>
        <input
          className="input"
          inputMode="decimal"
          placeholder="a number"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
    );
  }
  return (
    <ComboBox
      className="field case-input"
      allowsCustomValue
      menuTrigger="focus"
      inputValue={value}
      onInputChange={onChange}
    >
      <Label className={`${labelClass()} truncate`}>{name}</Label>
      <Input className="input" placeholder="missing" />
      <AriaButton className="case-choices">
        <ChevronDown size={14} aria-hidden />
      </AriaButton>
      <Popover className="popover case-popover" offset={4}>
        <ListBox className="menu">
          {labels.map((label) => (
            <ListBoxItem key={label} id={label} className="menu-item">
              {label}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
