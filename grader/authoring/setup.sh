#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

# Gradescope's own harness needs the system's Python as it is, so ours gets an environment.
if ! python3 -m venv venv; then
  apt-get update
  apt-get install -y python3-venv
  python3 -m venv --clear venv
fi
venv/bin/python -m pip install --quiet -r requirements.txt
chmod -R a+rX venv # without Landlock, learner code runs as nobody and must read its libraries
chmod -R go-rwx course
