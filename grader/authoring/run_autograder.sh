#!/usr/bin/env bash
# Gradescope runs a copy of this file from the folder above source/.
cd "$(dirname "$0")" || exit
[ -d source ] || cd ..
root=$PWD
mkdir -p results

# Written first, so that there is a result whatever happens below.
echo '{"score": 0, "output_format": "text", "output": "@OUR_FAULT@"}' >results/results.json

cd source || exit
venv/bin/python -m grader --course course @OPTIONS@ --hand-in "$root/submission" \
  --format gradescope --output "$root/results/finished.json"
[ -s "$root/results/finished.json" ] && mv "$root/results/finished.json" "$root/results/results.json"
exit 0
