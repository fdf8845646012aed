#!/usr/bin/env bash
# Plays a sitting between two players behind separate NATs, with a relay between them: once where a
# direct path can be made, and once where it cannot. Nothing leaves the namespaces that it makes.
#
# Usage, as root on Linux: nat.sh GAME RELAY
#   GAME   a game built with `--features net`
#   RELAY  from `cargo install iroh-relay --version 1.4.1 --features server`
# It needs iproute2, nftables, openssl and Python 3.
set -euo pipefail
game="$(realpath "$1")" relay="$(realpath "$2")" work="$(mktemp -d)" prefix="parlor$$"
# The range for documentation stands for the internet.
relay_address=203.0.113.1

inside() { ip netns exec "$prefix-$1" "${@:2}"; }

tear_down() {
    for namespace in $(ip netns list | grep -o "^$prefix-[a-z0-9]*"); do
        ip netns pids "$namespace" | xargs -r kill -9
        ip netns delete "$namespace"
    done
}
trap 'tear_down; rm -rf "$work"' EXIT

# build_network MASQUERADE: each home has a player and a router, which drops what nobody asked for.
build_network() {
    for namespace in net router1 router2 home1 home2; do
        ip netns add "$prefix-$namespace"
        inside "$namespace" ip link set lo up
    done
    inside net ip link add name internet up type bridge
    inside net ip address add "$relay_address/24" dev internet
    for n in 1 2; do
        inside net ip link add name "port$n" up master internet type veth peer name wan netns "$prefix-router$n"
        inside "router$n" ip link add name lan up type veth peer name eth netns "$prefix-home$n"
        inside "router$n" ip address add "203.0.113.1$n/24" dev wan
        inside "router$n" ip address add "192.168.$n.1/24" dev lan
        inside "router$n" ip link set wan up
        inside "router$n" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
        inside "home$n" ip address add "192.168.$n.2/24" dev eth
        inside "home$n" ip link set eth up
        inside "home$n" ip route add default via "192.168.$n.1"
        inside "router$n" nft -f - <<RULES
table ip home {
    counter direct {}
    chain outbound { type nat hook postrouting priority srcnat; oifname wan $1; }
    chain inbound { type filter hook input priority filter; iifname wan ct state new drop; }
    chain passing {
        type filter hook forward priority filter
        iifname wan ct state new drop
        iifname wan ip saddr != $relay_address counter name direct
    }
}
RULES
    done
}

# Finding one's public address takes TLS, so the relay has a certificate that only its players trust.
start_relay() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=relay \
        -addext "subjectAltName=IP:$relay_address" -addext basicConstraints=CA:FALSE \
        -keyout "$work/relay.key" -out "$work/relay.crt" 2>/dev/null
    cat >"$work/relay.toml" <<CONFIG
http_bind_addr = "$relay_address:80"
enable_quic_addr_discovery = true
enable_metrics = false
[tls]
https_bind_addr = "$relay_address:443"
quic_bind_addr = "$relay_address:7842"
cert_mode = "Manual"
manual_cert_path = "$work/relay.crt"
manual_key_path = "$work/relay.key"
CONFIG
    inside net "$relay" --config-path "$work/relay.toml" &>"$work/relay.log" &
    disown
}

# play HOME ARGUMENTS...: answers each question after a moment, and prints all that the game says.
play() {
    PARLOR_HOME="$work/$trial-$1" PARLOR_RELAY="https://$relay_address" PARLOR_RELAY_CA="$work/relay.crt" \
        inside "$1" timeout 300 python3 -uc '
import json, subprocess, sys, time
game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
for line in game.stdout:
    print(line, end="")
    if legal := json.loads(line).get("legal"):
        time.sleep(0.2)
        print(legal[len(legal) > 1], file=game.stdin)
sys.exit(game.wait())' "$game" "${@:2}" --json >"$work/$trial-$1.log"
}

# sitting NAME MASQUERADE: plays three rounds, and sets `direct` to the packets that took no relay.
sitting() {
    trial="$1"
    build_network "$2"
    start_relay
    play home1 host --rounds 3 &
    host=$!
    until grep -qs invitation "$work/$trial-home1.log"; do kill -0 "$host"; sleep 0.1; done
    play home2 join "$(grep -o 'parlor1[a-z0-9]*' "$work/$trial-home1.log")"
    wait "$host"
    verified="$(grep -c '"verified"' "$work/$trial-home2.log")"
    direct="$(inside router2 nft list counter ip home direct | grep -o 'packets [0-9]*' | cut -d' ' -f2)"
    echo "$trial NATs: $verified rounds verified, and $direct packets came straight from the host"
    [ "$verified" = 3 ]
    # Old entries of connection tracking would defeat the next hole punching.
    tear_down
}

sitting ordinary masquerade
[ "$direct" -gt 0 ]
sitting symmetric "masquerade fully-random"
[ "$direct" = 0 ]
