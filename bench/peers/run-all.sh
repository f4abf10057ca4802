#!/bin/bash
# Usage: ./run-all.sh [TEST...]. One pass over $PEERS (default: all); one JSON line a run.
cd "$(dirname "$0")" || exit
[ $# -gt 0 ] || set -- throughput moves fanout memory crash
for test in "$@"; do
  for peer in ${PEERS:-$(node -p 'Object.keys(require("./peers")).join(" ")')}; do
    node driver.js "$peer" "$test"
  done
done
