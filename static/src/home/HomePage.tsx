import { FolderOpen, Plus } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { api } from "../connection/api";
import type { Home } from "../connection/protocol";
import { goTo, openFiles, pastedTable, showError } from "../document/opening";
import { isTyping } from "../editor/shortcuts";
import { Button } from "../ui/Button";
import { FileDrop } from "../ui/FileDrop";
import { Logo } from "../ui/Logo";
import { ThemeToggle } from "../ui/ThemeToggle";
import { DocumentCard, ExampleCard } from "./Cards";
import "./HomePage.css";

/** Enough for two rows, so that the gallery is never far below. */
const SHOWN_AT_FIRST = 8;

export function HomePage() {
  const [home, setHome] = useState<Home | null>(null);
  const refresh = useCallback(() => api.home().then(setHome, showError), []);
  const open = useCallback((files: File[]) => openFiles(files).then(refresh), [refresh]);
  useEffect(() => {
    void refresh();
    // Documents change in other tabs, and the Back button may bring this page back as it was.
    const refreshIfShown = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", refreshIfShown);
    return () => document.removeEventListener("visibilitychange", refreshIfShown);
  }, [refresh]);
  useEffect(() => {
    function openPasted(event: ClipboardEvent) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!isTyping(event) && text.trim().includes("\n")) void open([pastedTable(text)]);
    }
    addEventListener("paste", openPasted);
    return () => removeEventListener("paste", openPasted);
  }, [open]);

  return (
    <div className="home">
      <header className="home-bar">
        <Logo />
        <ThemeToggle />
      </header>
      <main>
        <div className="home-intro">
          <div>
            <h1>Draw how a character thinks</h1>
            <p className="muted">Beliefs and decisions, worked out exactly as you edit.</p>
          </div>
          <FileTrigger allowsMultiple onSelect={(files) => open([...(files ?? [])])}>
            <Button icon={FolderOpen}>Open a file</Button>
          </FileTrigger>
          <Button variant="primary" icon={Plus} onPress={() => goTo(api.create())}>
            New document
          </Button>
        </div>
        {home && <Documents cards={home.documents} onChange={refresh} />}
        {home && (
          <section aria-labelledby="gallery">
            <div className="home-heading">
              <h2 id="gallery">Gallery</h2>
              <span className="muted">Opening an example makes your own copy.</span>
            </div>
            <ul className="cards">
              {home.examples.map((card) => (
                <ExampleCard key={card.id} card={card} />
              ))}
            </ul>
          </section>
        )}
      </main>
      <FileDrop hint="Drop to open" onDrop={open} />
    </div>
  );
}

function Documents({ cards, onChange }: { cards: Home["documents"]; onChange: () => unknown }) {
  const [showsAll, setShowsAll] = useState(false);
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = cards.filter(({ cover }) => cover.name.toLowerCase().includes(wanted));
  const shown = showsAll ? found : found.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-labelledby="documents">
      <div className="home-heading">
        <h2 id="documents">My documents</h2>
        {(cards.length > SHOWN_AT_FIRST || search) && (
          <input
            className="input home-search"
            type="search"
            aria-label="Find a document"
            placeholder="Find a document"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
      </div>
      {found.length === 0 ? (
        <p className="home-empty muted">
          {wanted
            ? `No document is named like “${search.trim()}”.`
            : "Nothing here yet. Try an example below, start a new document, or drop a network or a spreadsheet on this page."}
        </p>
      ) : (
        <ul className="cards">
          {shown.map((card) => (
            <DocumentCard key={card.id} card={card} onChange={onChange} />
          ))}
        </ul>
      )}
      {shown.length < found.length && (
        <Button variant="quiet" className="home-more" onPress={() => setShowsAll(true)}>
          Show all {found.length}
        </Button>
      )}
    </section>
  );
}
