# Runs "$@" for as long as the owner lives, and exits with its status.
#   stdin   a pipe from the owner: a signal's name, or its end, stops the program
#   stdout  the lock that the program and all its children inherit
#   stderr  the log
exec 3<&0 4>&1 </dev/null >&2
trap '' HUP TERM

"$@" 3<&- &
program=$!
echo "$program $$" >&4

(
    read -r signal <&3
    # A signal that arrives while PostgreSQL is starting can be lost.
    while kill -s "${signal:-INT}" "$program"; do sleep 0.1; done
) 4>&- 2>/dev/null &
watcher=$!

wait "$program"
status=$?
kill -s KILL "$watcher" 2>/dev/null
wait "$watcher" 2>/dev/null
exit "$status"
