"""The helper's process. It answers one request at a time, and ends with the learner's process."""

import json
import os
import queue
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any

from grader.api.service import Service
from grader.fault import Fault
from grader.practice.abandoned import Abandoned
from grader.run.runner import Runner

_ORPHAN_CHECK_SECONDS = 1


class _Helper:
    def __init__(self, runner: Runner) -> None:
        self.service = Service(runner)
        self.requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self.searches: list[dict[str, Any]] = []  # which give way to any other request
        self.cancelled: set[int] = set()
        self.current: dict[str, Any] = {}
        self.parent, self.is_closed = os.getppid(), False
        runner.on_tick = self.give_way

    @property
    def is_orphan(self) -> bool:
        # A child that the learner forked may hold the pipe open.
        return self.is_closed or os.getppid() != self.parent

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            with suppress(ValueError):  # blank, or cut short by an interrupt
                if "cancel" in (message := json.loads(line)):
                    self.cancelled.add(message["cancel"])
                else:
                    self.requests.put(message)
        self.is_closed = True
        self.requests.put({})  # wakes `serve`

    def give_way(self) -> None:
        is_in_the_way = self.current["action"] == "suspects" and not self.requests.empty()
        if is_in_the_way or self.is_orphan or self.current["number"] in self.cancelled:
            raise Abandoned

    def serve(self) -> None:
        while not self.is_orphan:
            try:
                request = self.requests.get(block=not self.searches, timeout=_ORPHAN_CHECK_SECONDS)
            except queue.Empty:
                if self.searches:
                    self.answer(self.searches.pop())
                continue
            if request.get("action") == "suspects":
                self.searches.append(request)
            elif request:
                self.answer(request)

    def answer(self, request: dict[str, Any]) -> None:
        self.current = request
        try:
            reply = {"value": getattr(self.service, request["action"])(**request["arguments"])}
        except Abandoned:
            if request["action"] == "suspects" and request["number"] not in self.cancelled:
                self.searches.append(request)
                return
            reply = {"fault": "Interrupted."}
        except Fault as fault:
            reply = {"fault": fault.redacted or str(fault)}
        except OSError as error:
            reply = {"fault": str(error)}
        except Exception:
            reply = {"fault": f"This is a bug in eigengrade:\n{traceback.format_exc()}"}
        print(json.dumps({"number": request["number"], **reply}), flush=True)


def main() -> None:
    with suppress(BrokenPipeError), Runner() as runner:
        helper = _Helper(runner)
        threading.Thread(target=helper.listen, daemon=True).start()
        helper.serve()
    os._exit(0)  # the listener may still be reading


if __name__ == "__main__":
    main()
