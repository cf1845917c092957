#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using Strings = std::vector<std::string>;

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
    const int max_strings = cases.high("len(strs)");
    const int max_length = cases.high("len(strs[i])");
    const std::string letters = cases.chars("strs[i]");

    cases.family("only-empty", 3, [=](Random&, int index) {
        const std::vector<int> counts{1, 3, max_strings};
        return std::tuple(Strings(counts[index]));
    });
    // Strings that are not anagrams, but that a careless key confuses.
    cases.family("false-friends", 6, [=](Random&, int index) {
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
            {std::string(64, 'a') + "b", std::string(64, 'a') + "c", std::string(max_length, 'a')},
        };
        return std::tuple(lists[index]);
    });
    cases.family("small", 6, [=](Random& random, int index) {
        return rearranged(random, 4 << index, 2 << index, 0, 3 + index,
                          index % 2 == 0 ? "abz" : letters);
    });
    cases.family("longest-strings", 2, [=](Random& random, int index) {
        return rearranged(random, 1000, 300, max_length, max_length, index == 0 ? "yz" : letters);
    });
    cases.family("one-group", 1, [=](Random& random, int) {
        return rearranged(random, max_strings, 1, 8, 8, letters);
    });
    cases.family("many-groups", 1, [=](Random& random, int) {
        return rearranged(random, max_strings, 2000, 0, 20, letters);
    });
    // The worst case for comparing pairs: one length, and no early match.
    cases.family("all-apart", 1, [=](Random& random, int) {
        Strings strs(max_strings);
        for (std::string& text : strs) {
            text = random.text(50, letters);
        }
        return std::tuple(strs);
    });

    cases.explainer([](const Strings& strs, const Strings& group) {
        require(!group.empty(), bilingual("it is empty", "这一组是空的"));
        // A view, since a reason copies its values even when the condition holds.
        const std::string_view first = group.front();
        const auto belongs = [&](const std::string& text) {
            return std::ranges::is_permutation(text, first);
        };
        std::map<std::string, int> held;
        for (const std::string& text : group) {
            require(belongs(text), bilingual(R"("{0}" and "{1}" are not anagrams)",
                                             R"("{0}" 和 "{1}" 不是字母异位词)", first, text));
            ++held[text];
        }
        std::map<std::string, int> expected;
        for (const std::string& text : strs) {
            if (belongs(text)) {
                ++expected[text];
            }
        }
        for (const auto& [text, count] : held) {
            require(expected.contains(text),
                    bilingual(R"("{0}" is not in strs)", R"(strs 中没有 "{0}")", text));
            require(count <= expected[text],
                    bilingual(R"(it holds "{0}" more often than strs does)",
                              R"("{0}" 出现的次数比在 strs 中多)", text));
        }
        for (const auto& [text, count] : expected) {
            require(held.contains(text), bilingual(R"(it lacks "{0}", which belongs with it)",
                                                   R"(缺少同属这一组的 "{0}")", text));
            require(held[text] == count, bilingual(R"(it holds "{0}" less often than strs does)",
                                                   R"("{0}" 出现的次数比在 strs 中少)", text));
        }
    });
}
