"""A worker that keeps watched views up to date with the newest revision of a document."""

import operator
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Condition, Thread

from hunchwork.views.base import View, Workspace
from hunchwork.views.fitted import fitting_of
from hunchwork.web.messages import Answer, Refusal
from hunchwork.web.store import Revision

# After this long with nothing to do, the worker ends and its engines are released.
IDLE_SECONDS = 600
# How long the page gets to paint an answer before less urgent work takes a core from it.
PAINT_SECONDS = 0.035

Send = Callable[[str, str, list[str]], None]  # An event, its JSON, and the sockets to send it to.


@dataclass
class _Watch:
    key: str
    view: View
    sockets: set[str] = field(default_factory=set)
    inputs: tuple[object, ...] | None = None  # Those of the last finished answer.
    answer: Answer | None = None
    revision: int = -1
    leader: "Lane | None" = None


class Lane:
    """Tabs that watch the same view share one computation. Revisions in between are skipped."""

    def __init__(
        self, newest: Callable[[], Revision], send: Send, shared: dict[type, object]
    ) -> None:
        self._newest, self._send, self._shared = newest, send, shared
        self._watches: dict[str, _Watch] = {}
        self._changed = Condition()
        self._running = False
        self._answered_at = 0.0

    def watch(self, socket: str, key: str, view: View, leader: "Lane | None") -> None:
        with self._changed:
            watch = self._watches.setdefault(key, _Watch(key, view, leader=leader))
            watch.sockets.add(socket)
            if watch.answer:
                self._send("answer", watch.answer.model_dump_json(), [socket])
        self.wake()

    def unwatch(self, socket: str, key: str | None = None) -> None:
        """Stop one watch, or all of the socket's."""
        with self._changed:
            for watch in list(self._watches.values()):
                if key in (None, watch.key):
                    watch.sockets.discard(socket)
                    if not watch.sockets:
                        del self._watches[watch.key]

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()
            if self._watches and not self._running:
                self._running = True
                Thread(target=self._work, daemon=True).start()

    def wait_until_painted(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._stalest() is None, timeout=1)
        time.sleep(max(0, self._answered_at + PAINT_SECONDS - time.monotonic()))

    def _work(self) -> None:
        workspace = Workspace(self._shared)
        while watch := self._next_stale():
            if watch.leader:
                watch.leader.wait_until_painted()
            self._refresh(watch, workspace)

    def _stalest(self) -> _Watch | None:
        newest = self._newest().number
        stale = (watch for watch in self._watches.values() if watch.revision < newest)
        return min(stale, key=lambda watch: watch.revision, default=None)

    def _next_stale(self) -> _Watch | None:
        with self._changed:
            self._changed.notify_all()  # Lanes that follow this one may be waiting.
            watch = self._changed.wait_for(self._stalest, IDLE_SECONDS)
            self._running = watch is not None
            return watch

    def _refresh(self, watch: _Watch, workspace: Workspace) -> None:
        revision, document = self._newest()
        answer = Answer(key=watch.key, revision=revision)
        inputs = None
        try:
            if watch.view.reads_fitted and (fitting := fitting_of(document, workspace)):
                if any(self._newest().number > revision for _ in fitting.steps()):
                    return  # The fit goes on from where it is, unless the edit has spoiled it.
                document = fitting.applied_to(document)
            inputs = watch.view.inputs(document)
            if not _same(inputs, watch.inputs):
                watch.inputs = None
                for preview in watch.view.previews(document, workspace):
                    number, latest = self._newest()
                    is_current = number == revision or _same(inputs, watch.view.inputs(latest))
                    if not watch.sockets or not is_current:
                        watch.revision = revision  # Let the lane's other views go first.
                        return
                    self._publish(watch, answer.but(result=preview, done=False))
                answer = answer.but(result=watch.view.compute(document, workspace))
        except Exception as error:
            answer = answer.but(refusal=Refusal.of(error))
        watch.inputs, watch.revision = inputs, revision
        self._publish(watch, answer)

    def _publish(self, watch: _Watch, answer: Answer) -> None:
        text = answer.model_dump_json()
        with self._changed:
            unchanged = answer.result is None and answer.refusal is None
            held = watch.answer
            if not unchanged:
                self._answered_at = time.monotonic()
            watch.answer = held.but(revision=answer.revision) if unchanged and held else answer
            self._send("answer", text, list(watch.sockets))


def _same(inputs: tuple[object, ...], others: tuple[object, ...] | None) -> bool:
    return (
        others is not None and len(inputs) == len(others) and all(map(operator.is_, inputs, others))
    )
