#!/usr/bin/env bash
# Unpacks an archive outside the checkout, where its server must serve the site and referee a match
# between two copies of its game.
set -euo pipefail

folder=$(mktemp -d)
tar -xzf - -C "$folder" --strip-components 1 < "$1"
cd "$folder"
export FOURFALL_HOME=data
trap 'jobs -pr | xargs kill 2> /dev/null || true; wait; cd; rm -r "$folder"' EXIT

# Prints the address in a file, once there is one.
address_in() {
  for _ in {1..30}; do
    grep -som 1 'http://[^ "]*' "$1" && return
    sleep 1
  done
  echo "$1 has no address" >&2
  return 1
}

./fourfall-server --site site --listen 127.0.0.1:0 > server.txt &
server=$(address_in server.txt)
curl --fail --silent --compressed "$server" | grep '<title>Fourfall'

./fourfall host "$server" --bot 10 --json > host.txt &
room=$(address_in host.txt)
./fourfall join "$room" --bot 1 --json | tee guest.txt
game=$(sed -n 's/.*"game":"\([0-9A-Z]*\)".*/\1/p' guest.txt)
curl --fail --silent "${server}api/games/$game" | ./fourfall replay - --json | grep '"status":"won"'
