import { FileX } from "lucide-react";
import { useState } from "react";
import { useConnection } from "../connection/socket";
import { openFiles, takeRemarks } from "../document/opening";
import { useDocument } from "../document/store";
import { Inspector } from "../network/inspector/Inspector";
import { NetworkScreen } from "../network/NetworkScreen";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { FileDrop } from "../ui/FileDrop";
import { Contents } from "./Contents";
import { SidePanel } from "./SidePanel";
import { TopBar } from "./TopBar";
import "./Editor.css";

export function Editor({ id }: { id: string }) {
  const isLoaded = useDocument(({ revision }) => revision >= 0);
  const closed = useConnection((connection) => connection.closed);
  const isOffline = useConnection(({ status }) => status === "offline");
  if (closed) return <Unavailable title={closed.message} />;
  if (!isLoaded) return isOffline ? <Unavailable title="Hunchwork is not answering." /> : null;
  return (
    <div className="editor">
      <TopBar id={id} />
      <Remarks />
      <main className="editor-body">
        <SidePanel side="left" label="Contents">
          <Contents />
        </SidePanel>
        <NetworkScreen />
        <SidePanel side="right" label="Details">
          <Inspector />
        </SidePanel>
      </main>
      <FileDrop hint="Drop to open as a new document" onDrop={openFiles} />
    </div>
  );
}

function Unavailable({ title }: { title: string }) {
  return (
    <main className="editor">
      <EmptyState icon={FileX} title={title} action={<a href="/">Go to your documents</a>} />
    </main>
  );
}

function Remarks() {
  const [remarks, setRemarks] = useState(takeRemarks);
  if (remarks.length === 0) return null;
  const dismiss = (
    <Button size="small" onPress={() => setRemarks([])}>
      Got it
    </Button>
  );
  return (
    <div className="editor-remarks">
      <Banner action={dismiss}>
        {remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </Banner>
    </div>
  );
}
