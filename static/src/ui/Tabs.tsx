import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components";
import { ErrorBoundary } from "./ErrorBoundary";
import "./Tabs.css";

interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; label: ReactNode; content: ReactNode }[];
  value?: Id;
  defaultValue?: Id;
  onChange?: (id: Id) => void;
}

/** Fills its parent's height; the open panel scrolls. */
export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  defaultValue,
  onChange,
}: TabsProps<Id>) {
  return (
    <AriaTabs
      className="tabs"
      selectedKey={value}
      defaultSelectedKey={defaultValue}
      onSelectionChange={(id) => onChange?.(id as Id)}
    >
      <TabList className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tab key={tab.id} id={tab.id} className="tab">
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {tabs.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className="tab-panel">
          <ErrorBoundary>{tab.content}</ErrorBoundary>
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
