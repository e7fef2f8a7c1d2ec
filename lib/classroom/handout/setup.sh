#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
source settings.sh

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends bubblewrap util-linux "$LANGUAGE_PACKAGE"

if [ -n "$DENO_VERSION" ]; then
  apt-get install -y --no-install-recommends ca-certificates npm
  # This is the binary of the npm package "deno", whose own installer needs a recent Node.js.
  npm install --prefix npm --ignore-scripts "@deno/linux-x64-glibc@$DENO_VERSION"
  install -m 755 npm/node_modules/@deno/linux-x64-glibc/deno program/deno
fi

chmod 755 program/graphgames
program/graphgames --version
