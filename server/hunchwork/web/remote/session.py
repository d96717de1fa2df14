"""One document's side of the live link."""

from collections.abc import Callable
from threading import Lock, Timer

from hunchwork.views.base import Workspace
from hunchwork.web.remote.characters import Characters
from hunchwork.web.remote.messages import Sighting, Sightings

PUSH_SECONDS = 0.05  # A game may tick far faster than anyone can read.


class Remote:
    def __init__(self, workspace: Workspace, push: Callable[[str], None]) -> None:
        self.workspace, self.characters = workspace, Characters(workspace)
        self._push, self._lock = push, Lock()
        self._unsent: dict[str, Sighting] = {}

    def show(self, sighting: Sighting) -> None:
        """Send it to the editor soon, unless a newer one of the same character overtakes it."""
        with self._lock:
            if not self._unsent:
                timer = Timer(PUSH_SECONDS, self._send)
                timer.daemon = True
                timer.start()
            self._unsent[sighting.character] = sighting

    def _send(self) -> None:
        with self._lock:
            latest, self._unsent = list(self._unsent.values()), {}
            self._push(Sightings(latest=latest).model_dump_json())
