"""Runs one script on a learner's own program, unconfined and attached to their terminal."""

import os
import signal
import subprocess
import sys
import tempfile

from grader.model.program import Policy, Program, Script
from grader.run import boot, protocol, scratch
from grader.run.protocol import Call, Load, Request, Setup


def run_attached(program: Program, script: Script, policy: Policy, raises: str | None) -> int:
    """`raises` is an exception that is no reason to stop. Returns the process's exit code."""
    with tempfile.TemporaryDirectory() as parent:
        scratch.create(folder := os.path.join(parent, "debug"))
        scratch.provide(folder, policy.files)
        requests: list[Request] = [Setup(policy, ()), Load(0, program, "all"), Call(0, script)]
        with open(path := os.path.join(parent, "requests"), "wb") as file:
            file.writelines(map(protocol.encode, requests))
        environment = os.environ | boot.environment()
        command = [sys.executable, "-u", "-m", "grader.run.worker.debugging"]
        command += [path, scratch.path_in(folder), raises or ""]
        with subprocess.Popen(command, cwd=boot.IMPORT_ROOT, env=environment) as process:
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the debugger
            try:
                return process.wait()
            finally:
                signal.signal(signal.SIGINT, before)
