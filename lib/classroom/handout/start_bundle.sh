#!/bin/sh
# Runs graphgames with the Deno that setup.sh installs.
folder=$(dirname "$0")
export DENO_NO_UPDATE_CHECK=1
exec "$folder/deno" run --quiet --allow-all --no-config "$folder/graphgames.js" "$@"
