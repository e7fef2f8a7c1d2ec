#!/usr/bin/env bash
# Gradescope runs this for each submission. Set AUTOGRADER_ROOT to try it in another folder.
set -u
cd "${AUTOGRADER_ROOT:-/autograder}" || exit
root=$PWD
graphgames=$root/source/program/graphgames

# These results remain if a later step fails.
umask 077
mkdir -p results
cp source/failure.json results/results.json
source source/settings.sh

home=$(mktemp -d) || exit
trap 'rm -rf "$home"' EXIT

# A container may forbid bubblewrap. The checker therefore runs as a user who can neither change
# the results and graphgames, nor open the file of weights.
change_user=()
if [ "$(id -u)" = 0 ]; then
  chown -R root: source results
  chmod -R a+rX,go-w source submission
  chmod go=x .
  chmod go= results source/weights.csv
  chown nobody "$home"
  change_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups --no-new-privs)
fi

# The exit status is ignored, because it is 1 whenever a check fails.
"${change_user[@]}" env -i PATH="$PATH" HOME="$home" LANG=C.UTF-8 \
  "$graphgames" check "$GAME" submission --json </dev/null >results/check.json

"$graphgames" handout "$GAME" --convert results/check.json \
  --weights source/weights.csv >results/results.tmp &&
  mv results/results.tmp results/results.json
