import { FileX } from "lucide-react";
import { lazy, Suspense } from "react";
import { useConnection } from "../connection/socket";
import { useRemarks } from "../document/opening";
import { useDocument } from "../document/store";
import { LiveBar } from "../live/LiveBar";
import { NetworkPanel } from "../network/NetworkPanel";
import { NetworkScreen } from "../network/NetworkScreen";
import { PresentScreen } from "../present/PresentScreen";
import { usePresenting } from "../present/state";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { FileDrop } from "../ui/FileDrop";
import { Contents } from "./Contents";
import { dropFiles } from "./dropping";
import { SidePanel } from "./SidePanel";
import { useScreen } from "./screens";
import { TopBar } from "./TopBar";
import "./Editor.css";

const TableScreen = lazy(() =>
  import("../table/TableScreen").then((module) => ({ default: module.TableScreen })),
);

const DrawnScreen = lazy(() =>
  import("../drawn/DrawnScreen").then((module) => ({ default: module.DrawnScreen })),
);

const CharactersScreen = lazy(() =>
  import("../mind/CharactersScreen").then((module) => ({ default: module.CharactersScreen })),
);

const GameScreen = lazy(() =>
  import("../game/GameScreen").then((module) => ({ default: module.GameScreen })),
);

export function Editor({ id }: { id: string }) {
  const isLoaded = useDocument(({ revision }) => revision >= 0);
  const closed = useConnection((connection) => connection.closed);
  const isOffline = useConnection(({ status }) => status === "offline");
  const isPresenting = usePresenting(({ isOn }) => isOn);
  if (closed) return <Unavailable title={closed.message} />;
  if (!isLoaded) return isOffline ? <Unavailable title="Hunchwork is not answering." /> : null;
  if (isPresenting) return <PresentScreen />;
  return (
    <div className="editor">
      <TopBar id={id} />
      <Remarks />
      <LiveBar />
      <main className="editor-body">
        <SidePanel side="left" label="Contents">
          <Contents />
        </SidePanel>
        <GuardedScreen />
      </main>
      <FileDrop hint="Drop a table to add it, or a network to open it" onDrop={dropFiles} />
    </div>
  );
}

function GuardedScreen() {
  const { kind, id } = useScreen();
  return (
    <ErrorBoundary key={`${kind}/${id}`}>
      <Suspense>
        <Screen />
      </Suspense>
    </ErrorBoundary>
  );
}

function Screen() {
  const { kind, id = "" } = useScreen();
  if (kind === "table") return <TableScreen key={id} sheet={id} />;
  if (kind === "characters") return <CharactersScreen />;
  if (kind === "game") return <GameScreen />;
  if (kind === "tree") return <DrawnScreen key={id} tree={id} />;
  return (
    <>
      <NetworkScreen />
      <SidePanel side="right" label="Details">
        <NetworkPanel />
      </SidePanel>
    </>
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
  const { remarks } = useRemarks();
  if (remarks.length === 0) return null;
  const dismiss = (
    <Button size="small" onPress={() => useRemarks.setState({ remarks: [] })}>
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
