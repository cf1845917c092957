#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using Strings = std::vector<std::string>;
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";

// `count` rearrangements, each of one of `stems` random strings.
auto rearranged(tromino::Random& random, int count, int stems, int shortest, int longest,
                std::string_view letters) {
    Strings pool(stems);
    for (std::string& stem : pool) {
        const int length = random.between(shortest, longest);
        stem = random.text(length, letters);
    }
    Strings strs(count);
    for (std::string& text : strs) {
        text = random.pick(pool);
        random.shuffle(text);
    }
    return std::tuple(strs);
}

}  // namespace

void tromino::define(Cases& cases) {
    cases.family("only-empty", 3, [](Random&, int index) {
        const std::vector<int> counts{1, 3, 10'000};
        return std::tuple(Strings(counts[index]));
    });
    // Strings that are not anagrams, but that a careless key confuses.
    cases.family("false-friends", 6, [](Random&, int index) {
        const std::vector<Strings> lists{
            // The same set of letters, and the same length.
            {"aab", "abb", "bab", "aba"},
            // The same sum of codes, or the same exclusive or.
            {"ad", "bc", "da", "aa", "zz", ""},
            // The same sum and the same sum of squares.
            {"aef", "bcg", "fea"},
            // The same sum if a counts as 0.
            {"", "a", "aa", "b", "ab"},
            // The same counts if they are joined with nothing between.
            {"a" + std::string(11, 'b'), std::string(11, 'a') + "b"},
            // The same product of primes modulo 2^64, if a is 2.
            {std::string(64, 'a') + "b", std::string(64, 'a') + "c", std::string(100, 'a')},
        };
        return std::tuple(lists[index]);
    });
    cases.family("small", 6, [](Random& random, int index) {
        return rearranged(random, 4 << index, 2 << index, 0, 3 + index,
                          index % 2 == 0 ? "abz" : kLetters);
    });
    cases.family("longest-strings", 2, [](Random& random, int index) {
        return rearranged(random, 1000, 300, 100, 100, index == 0 ? "yz" : kLetters);
    });
    cases.family("one-group", 1,
                 [](Random& random, int) { return rearranged(random, 10'000, 1, 8, 8, kLetters); });
    cases.family("many-groups", 1, [](Random& random, int) {
        return rearranged(random, 10'000, 2000, 0, 20, kLetters);
    });
    // The worst case for comparing pairs: one length, and no early match.
    cases.family("all-apart", 1, [](Random& random, int) {
        Strings strs(10'000);
        for (std::string& text : strs) {
            text = random.text(50, kLetters);
        }
        return std::tuple(strs);
    });

    cases.explainer([](const Strings& strs, const Strings& group) {
        require(!group.empty(), "it is empty");
        const auto belongs = [&](const std::string& text) {
            return std::ranges::is_permutation(text, group.front());
        };
        std::map<std::string, int> held;
        for (const std::string& text : group) {
            require(belongs(text), '"', group.front(), "\" and \"", text, "\" are not anagrams");
            ++held[text];
        }
        std::map<std::string, int> due;
        for (const std::string& text : strs) {
            if (belongs(text)) {
                ++due[text];
            }
        }
        for (const auto& [text, count] : held) {
            require(due.contains(text), '"', text, "\" is not in strs");
            require(count <= due[text], "it holds \"", text, "\" more often than strs does");
        }
        for (const auto& [text, count] : due) {
            require(held.contains(text), "it lacks \"", text, "\", which belongs with it");
            require(held[text] == count, "it holds \"", text, "\" less often than strs does");
        }
    });
}
