#!/usr/bin/env bash
# Runs clang-tidy on the C and C++ files named on standard input. Headers are checked where they
# are included, and so is a solution that its folder's test includes.
set -euo pipefail

tidy_one() {
    # libstdc++ 12 calls a function that it has deprecated itself.
    local flags=(-std=c++20 -Wno-deprecated-declarations -Ijudge/native/include -Ijudge/native/runner)
    flags+=(-isystem build/test/googletest-package/usr/src/googletest/googletest/include)
    case $1 in
        *.hpp | *.h) return ;;
        *.c) flags=(-std=gnu17) ;;
        solutions/*_test.cpp) ;;
        solutions/*)
            grep -qsF "\"${1##*/}\"" "${1%/*}"/*_test.cpp && return
            flags+=(-include tromino/leetcode.hpp)
            ;;
    esac
    local said
    said=$(clang-tidy --quiet "$1" -- "${flags[@]}" 2>&1) || { echo "$said"; return 1; }
}
export -f tidy_one
xargs -P "${JOBS:-2}" -I{} bash -c 'tidy_one "$1"' _ {}
