#!/usr/bin/env bash
# Synthesizes sounds/klondike and sounds/chess: 16-bit mono WAV files at 22,050 samples a second.
set -euo pipefail
cd "$(dirname "$0")/.."

# Reads one voice a line, mixes them, and brings the loudest sample to the level `peak`:
#   swish START LENGTH LOUDNESS FROM_HZ TO_HZ   paper on paper: noise through a moving band
#   knock START LENGTH LOUDNESS HZ              wood: a click and three quickly dying modes
#   chime START LENGTH LOUDNESS HZ              a soft mallet on a tuned bar
# shellcheck disable=SC2016 # This is awk's text.
synthesizer='
function noise() { seed = seed * 16807 % 2147483647; return seed / 1073741823.5 - 1 }
function mode(hz, decay) { return sin(2 * pi * hz * t) * exp(-decay * part) }
function band(hz,    f) {
    f = 2 * sin(pi * hz / rate)
    low += f * middle
    middle += f * (noise() - low - 0.7 * middle)
    return middle
}
function swish() { return band($5 + ($6 - $5) * part) * (part < 0.3 ? part / 0.3 : exp(-6 * (part - 0.3))) }
function knock() {
    return mode($5, 7) + 0.6 * mode($5 * 2.3, 11) + 0.3 * mode($5 * 4.1, 18) + 0.7 * band(2200) * exp(-t * 450)
}
function chime() { return (mode($5, 4.5) + 0.25 * mode($5 * 2, 8) + 0.1 * mode($5 * 4, 16)) * (1 - exp(-t * 500)) }
function put(value, bytes) { for (; bytes > 0; --bytes) { printf "%c", value % 256; value = int(value / 256) } }
BEGIN { rate = 22050; pi = atan2(0, -1); seed = 1994 }
{
    first = int($2 * rate); count = int($3 * rate); low = middle = 0
    for (i = 0; i < count; ++i) {
        t = i / rate; part = i / count
        level = $1 == "swish" ? swish() : $1 == "knock" ? knock() : chime()
        mix[first + i] += $4 * level * (part < 0.8 ? 1 : (1 - part) / 0.2)
    }
    if (first + count > total) total = first + count
}
END {
    for (i = 0; i < total; ++i) if (mix[i] ^ 2 > loudest ^ 2) loudest = sqrt(mix[i] ^ 2)
    printf "RIFF"; put(36 + 2 * total, 4); printf "WAVEfmt "
    put(16, 4); put(1, 2); put(1, 2); put(rate, 4); put(2 * rate, 4); put(2, 2); put(16, 2)
    printf "data"; put(2 * total, 4)
    for (i = 0; i < total; ++i) put((int(mix[i] / loudest * peak * 32767) + 65536) % 65536, 2)
}'

# sound NAME PEAK VOICE...
sound() {
    printf '%s\n' "${@:3}" | LC_ALL=C awk -v peak="$2" "$synthesizer" >"$1.wav"
}

riffle=()
for start in 0.00 0.07 0.135 0.195 0.25 0.305 0.365; do
    riffle+=("swish $start 0.06 1 2800 1500" "knock $start 0.03 0.2 260")
done
sound klondike/deal 0.32 "${riffle[@]}" "knock 0.44 0.08 0.7 170"
sound klondike/flip 0.28 "swish 0 0.085 1 1100 3000" "knock 0.055 0.03 0.45 420"
sound klondike/drop 0.36 "swish 0 0.045 0.7 2200 900" "knock 0.018 0.08 1 175"
sound klondike/illegal 0.26 "chime 0 0.16 1 293.7" "chime 0.1 0.24 1 246.9"
sound klondike/win 0.42 "chime 0 0.5 0.8 523.3" "chime 0.11 0.5 0.8 659.3" "chime 0.22 0.5 0.8 784" \
    "chime 0.33 0.4 0.8 1046.5" "chime 0.52 0.3 0.6 784" "chime 0.64 1 0.9 1046.5" "chime 0.64 1 0.5 659.3" \
    "chime 0.64 1 0.5 261.6"

sound chess/move 0.42 "knock 0 0.11 1 310"
sound chess/capture 0.5 "knock 0 0.05 0.75 720" "knock 0.055 0.13 1 270"
sound chess/check 0.42 "knock 0 0.11 1 310" "chime 0.04 0.25 0.5 880" "chime 0.14 0.4 0.5 1174.7"
sound chess/illegal 0.26 "chime 0 0.14 1 233.1" "chime 0.12 0.2 1 233.1"
sound chess/end 0.4 "chime 0 0.6 0.8 784" "chime 0.18 0.6 0.8 587.3" "chime 0.36 1.1 0.9 392" \
    "chime 0.36 1.1 0.4 493.9" "chime 0.36 1.1 0.5 196"
