import "./ui/theme.css";
import { createRoot } from "react-dom/client";
import { connect } from "./connection/socket";
import { documentId } from "./document/opening";
import { Editor } from "./editor/Editor";
import { HomePage } from "./home/HomePage";
import { ErrorBoundary } from "./ui/ErrorBoundary";
import { Toasts } from "./ui/Toasts";

// The server has exchanged the secret for a cookie. Keep it off projectors and out of bookmarks.
history.replaceState(null, "", location.pathname + location.hash);

if (documentId) connect(documentId);

createRoot(document.getElementById("root") as HTMLElement).render(
  <>
    <ErrorBoundary>{documentId ? <Editor id={documentId} /> : <HomePage />}</ErrorBoundary>
    <Toasts />
  </>,
);
