# shellcheck shell=bash
# What this system lacks for building or for playing. Each answer is a line: the thing, then its Debian package.

# Where the compiler and CMake look for headers.
header_folders() {
    local flags
    read -r -a flags <<<"${CXX:-c++} ${CXXFLAGS:-}"
    if command -v "${flags[0]}" >/dev/null; then
        LC_ALL=C "${flags[@]}" -x c++ -E -v /dev/null 2>&1 | sed -n '/^#include </,/^End/s/^ //p'
    else
        printf '%s\n' /usr/local/include /usr/include
    fi
    tr : '\n' <<<"${CMAKE_PREFIX_PATH:-}" | sed -n 's|.$|&/include|p'
}

has_program() {
    local program=$1 prefixes=${CMAKE_PREFIX_PATH:-}
    [ "$program" != c++ ] || read -r program _ <<<"${CXX:-c++}"
    PATH=$PATH${prefixes:+:${prefixes//://bin:}/bin} type -P "$program" >/dev/null
}

# missing_to_build NEEDS_FILE [mined]: with "mined", only what Mined alone needs.
missing_to_build() {
    local last='$' folders folder need package
    [ "${2:-}" != mined ] || last='/^# Mined alone/'
    mapfile -t folders < <(header_folders)
    while read -r need package; do
        if [[ $need == *.h || $need == *.hpp ]]; then
            for folder in "${folders[@]}"; do [ ! -f "$folder/$need" ] || continue 2; done
        elif has_program "$need"; then
            continue
        fi
        echo "$need $package"
    done < <(sed -n "1,${last}{/^#/!p}" "$1")
}

# missing_to_play NEEDS_FILE PROGRAM...
missing_to_play() {
    local report need package
    report=$(LC_ALL=C ldd "${@:2}" 2>/dev/null) || true
    while read -r need package; do
        [[ $report != *"$need => not found"* ]] || echo "$need $package"
    done <"$1"
}
