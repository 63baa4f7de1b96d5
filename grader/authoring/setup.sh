#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

python=
for candidate in python3 python3.{14,13,12,11,10}; do
  if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
    python=$candidate
    break
  fi
done
if [ -z "$python" ]; then
  echo "eigengrade needs Python 3.10 or newer, but this image has $(python3 -V 2>&1)." >&2
  echo "Choose Ubuntu 22.04 or later as the autograder's base image." >&2
  exit 1
fi

# Gradescope's own harness needs the system's Python as it is, so ours gets an environment.
if ! "$python" -m venv venv; then
  apt-get update
  apt-get install -y "$python-venv"
  "$python" -m venv --clear venv
fi
venv/bin/python -m pip install --quiet -r requirements.txt
chmod -R a+rX venv # without Landlock, learner code runs as nobody and must read its libraries
chmod -R go-rwx course
