"""What `grade` returns, and how it shows itself."""

import copy
import sys
import threading
from contextlib import suppress
from typing import Any

from grader.api.client import Client
from grader.api.messages import Bundle, Views
from grader.fault import Fault


def in_notebook() -> bool:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel")


class GradeResult:
    """The verdict is here at once. The lines to look at are sought when they are wanted."""

    def __init__(self, views: Views, client: Client) -> None:
        self._views, self._client = views, client
        self._ticket = views["ticket"]
        self._lock = threading.Lock()
        self.passed: bool = views["passed"]
        self.score: float = views["record"]["score"]
        self.max_score: float = views["record"]["max_score"]

    def to_dict(self) -> dict[str, Any]:
        """The JSON result, as `grade --format json` gives it."""
        self._search()
        return copy.deepcopy(self._views["record"])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self._views["text"]

    def _repr_html_(self) -> str:
        return self._views["html"]

    def _ipython_display_(self) -> None:
        if not in_notebook():
            print(self, flush=True)
            if self._ticket:
                self._search()
                print(self._views["suspects"], end="")
            return
        display = sys.modules["IPython"].display.display
        handle = display(self._bundle(), raw=True, display_id=True)
        if self._ticket:
            threading.Thread(target=self._update, args=[handle], daemon=True).start()

    def _bundle(self) -> Bundle:
        return {"text/plain": repr(self), "text/html": self._repr_html_()}

    def _update(self, handle: Any) -> None:
        shown = self._bundle()
        self._search()
        if self._bundle() != shown:
            handle.update(self._bundle(), raw=True)

    def _search(self) -> None:
        with self._lock, suppress(Fault):  # the helper has gone, and the verdict stands
            if self._ticket:
                self._views = self._client.ask("suspects", ticket=self._ticket) or self._views
                self._ticket = None
