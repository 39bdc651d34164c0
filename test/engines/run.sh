#!/bin/sh
# Runs the WebKit and Firefox tests on a virtual screen, in a network that has only loopback.
# Arguments go to Playwright: npm run test:engines -- --project firefox
set -eu
cd "$(dirname "$0")/../.."

missing=""
need() {
  command -v "$1" >/dev/null || missing="$missing $2"
}
need firefox-esr firefox-esr
need WebKitWebDriver webkit2gtk-driver
need xvfb-run xvfb
need xauth xauth
need dbus-launch dbus-x11
need ip iproute2
need unshare util-linux
if [ -n "$missing" ]; then
  echo "These tests need Linux, and programs that are missing here. On Debian:" >&2
  echo "  sudo apt-get install$missing" >&2
  exit 1
fi

# Firefox calls home unless it has no network.
if [ "$(id -u)" = 0 ]; then isolate="unshare -n"; else isolate="unshare -rn"; fi
if ! $isolate true; then
  echo "These tests need a network namespace, and '$isolate' was refused." >&2
  echo "Allow unprivileged user namespaces, or run them as root." >&2
  exit 1
fi

# DIST names a build that exists already.
[ -n "${DIST:-}" ] || npm run prepare

# D-Bus and its services chatter, so only Playwright keeps the real output, on 5 and 6.
exec $isolate sh -c 'ip link set lo up && exec "$@"' sh \
  xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" \
  sh -c 'exec dbus-run-session -- "$@" 5>&1 6>&2 >/dev/null 2>&1' sh \
  sh -c 'exec npx playwright test -c test/engines "$@" >&5 2>&6' sh "$@"
