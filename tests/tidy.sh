#!/usr/bin/env bash
# Runs clang-tidy on the C and C++ files named on standard input. Headers are checked where they
# are included.
set -euo pipefail
shopt -s nullglob

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp --parents .clang-tidy solutions/.clang-tidy "$work"
batches=$work/solutions

# The standard headers cost far more than a solution does, so solutions and their tests are checked
# in batches, each in its own namespace.
count=0
join_batch() {
    local batch=$batches/$1.cpp
    [[ -e $batch ]] || printf '#include <%s>\n' "${@:3}" tromino/leetcode.hpp >"$batch"
    printf 'namespace file%d {\n#include "%s"\n}\n' $((count += 1)) "$PWD/$2" >>"$batch"
}
alone=()
while read -r file; do
    case $file in
        *.hpp | *.h) ;;
        # It needs the headers of macOS. `make macos` compiles it.
        */macos.cpp) ;;
        solutions/*/program.*) alone+=("$file") ;;
        solutions/*_test.cpp) join_batch tests "$file" gtest/gtest.h tromino/random.hpp nodes.hpp ;;
        solutions/*.cpp | primers/solutions/*.cpp) join_batch solutions "$file" ;;
        *) alone+=("$file") ;;
    esac
done

tidy_one() {
    # libstdc++ 12 calls a function that it has deprecated itself.
    local flags=(-std=c++20 -Wno-deprecated-declarations -Ijudge/native/include -Ijudge/native/runner)
    flags+=(-Itests/native -isystem build/test/googletest-package/usr/src/googletest/googletest/include)
    [[ $1 == *.c ]] && flags=(-std=gnu17)
    local said
    said=$(clang-tidy --quiet "$1" -- "${flags[@]}" 2>&1) || { echo "$said"; return 1; }
}
export -f tidy_one
printf '%s\n' "$batches"/* "${alone[@]}" | xargs -P "${JOBS:-2}" -I{} bash -c 'tidy_one "$1"' _ {}
