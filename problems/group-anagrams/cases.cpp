#include <tromino/cases.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace {

using Strings = std::vector<std::string>;
using Pair = std::pair<std::string_view, std::string_view>;

// Pairs of one length that share a sum or a product of weights, found by lattice reduction.
constexpr auto same_weight = std::to_array<Pair>({
    // The product of the codes, and the sums of powers up to squares and up to cubes.
    {"dfpuy", "chnwx"},
    {"dddllpuyy", "cchinnxxx"},
    // The sums up to cubes at least, and the product if a counts as 0, as 1 and as 2.
    {"dffiikqssw", "eeejjlmuuu"},
    {"ceehhjprrv", "dddiiklttt"},
    {"ddmou", "cfjss"},
    // The sums of powers up to the seventh.
    {"adddjloqwwwz", "bbchhkpssxyy"},
    // The sum, if the letters stand for primes, their squares or Fibonacci numbers.
    {"innssw", "kkoqvv"},
    // The sum of the ranks' reciprocals.
    {"fjjoo", "ggnnn"},
    // The product of primes modulo 2^64 and 10^9 + 7, if a is 2 and if a is 3.
    {"bbdddddddddgggghhhhjjjjnnnnnoooooppppppwwy", "ccccceeeeefffklmmmmqqqqqqqqqqqqrrsttttttxx"},
    {"bbbceejlllmmnnnnnnqqqqqtttxxxxxxxxxyyz", "aadddddddffghhiikpprrssssssssvvvwwwwww"},
    // The same modulo 998244353, 10^9 + 9 and 2^31 - 1, if a is 2.
    {"bbbbbbbbcddfffhmmottttttttttvvvyyyyy", "eeeegggjkkllnppqqqqqqrrrssuuuuuuuwzz"},
    // A hash of the counts modulo 2^64 and 10^9 + 7, from either end, with base 101.
    {"aaaaaaaacffjjllopppppprrruuuvvvvvvz", "bbbbbddddghhikkkkkkkkmmmmmmmmnqqstt"},
    {"aeeeeeefffiiikkkkkklooqquuxzzzzzzzz", "gghjjmnnnnnnnnpppppppprsstwwwwyyyyy"},
    // With base 127.
    {"eeeeggghhhhiiiijoooppqrrrsvvvvvvwyz", "aaaaabbbbcccccccdfffkkkllllmmtttuxx"},
    {"ccfgggnnoooopppuuuwxxxxxxxyyyyzzzzz", "abdeeeeeehiiijkklllqrrrrsssstttvvvv"},
    // With base 131.
    {"bbbeefffhhhhhhkkkkllmmmmmmmmmuuuvvvvvzzz", "aaaacgijjjnnnnnoopqrtttttttttttwwwwwwwxy"},
    {"bbbbbfffjjjjjjjjkkkmnnnnnqqqsssuwwwwwxy", "aaaaaeeeeeggggggggggghiooopprrrrtvvvzzz"},
    // With base 257.
    {"cdddeijjkkkkkkkkkklmmmmmmnnnosssuy", "aaaaabbbbfghhhhhhhhhppqvvwwxxxxxzz"},
    {"bbbbbbbbhjjllppppqqrrstttwwwwzzzzz", "cdddddddeeekkmmmmoouvvvxxxxxxxxxyy"},
    // With base 13331.
    {"deeefggjjjjjllllmmmmmqrrrrruwwwwxxxxx", "aaabbbbbbbccccccccchiknnnnnsttttvvvvy"},
    {"bbbbbccccehhhhhimmmmmnnnnpppppsstuuuv", "addddffffgllllloqrwwwwwwwwwxxxxxxxyyy"},
});

// Pairs that share a polynomial hash of the sorted string, found by a birthday search.
constexpr auto same_hash = std::to_array<Pair>({
    // Modulo 2^32, with the bases 26, 31, 31 from the other end, 33 and 131.
    {"abilloprrs", "cdeklmnquy"},
    {"bceehnrwwz", "chjopttuuu"},
    {"hijmnwxyyz", "bdfioppqrz"},
    {"abddhkmqtw", "iijkmnpqqs"},
    {"aeggghmstv", "bdjlooqvww"},
    // Modulo 10^9 + 7, with the same bases.
    {"ccfhnoppty", "aabdppuvwy"},
    {"bddffmstwx", "bmmosuvvwy"},
    {"ejnnrssuvx", "bcdgkmppxy"},
    {"eiiiloouuz", "abbfloqsux"},
    {"aefhimpquw", "egkmrsttux"},
});

// Equal sums and products stay equal, and so become the set of letters and any exclusive or.
Strings lookalikes(std::string_view first, std::string_view second) {
    std::set<char> used(first.begin(), first.end());
    used.insert(second.begin(), second.end());
    Strings pair(2, std::string(used.begin(), used.end()));
    pair[0].append(first).append(first);
    pair[1].append(second).append(second);
    return pair;
}

// Shuffles the list, and each string in it.
auto scrambled(tromino::Random& random, Strings strs) {
    for (std::string& text : strs) {
        random.shuffle(text);
    }
    random.shuffle(strs);
    return std::tuple(strs);
}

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

    cases.family("same-hash", 1, [=](Random& random, int) {
        Strings strs;
        for (const auto& [first, second] : same_hash) {
            strs.emplace_back(first);
            strs.emplace_back(second);
        }
        return scrambled(random, strs);
    });
    cases.family("same-weight", 1, [=](Random& random, int) {
        Strings strs;
        for (const auto& [first, second] : same_weight) {
            strs.emplace_back(first);
            strs.emplace_back(second);
            if (const Strings pair = lookalikes(first, second); std::ssize(pair[0]) <= max_length) {
                strs.insert(strs.end(), pair.begin(), pair.end());
            }
        }
        return scrambled(random, strs);
    });
    // If the counts are digits in some base, that many of one letter equal one of its neighbour.
    // Each base meets such a pair, and one of equal lengths, with a as the lowest or highest digit.
    cases.family("carries", 2, [=](Random& random, int index) {
        const std::string three = index == 0 ? "abc" : "cba";
        Strings strs;
        for (int count = 1; count < max_length; ++count) {
            strs.emplace_back(count, three[0]);
            strs.emplace_back(count, three[1]);
            strs.push_back(std::string(count, three[0]) + three[2]);
        }
        strs.emplace_back(max_length, three[0]);
        strs.emplace_back(max_length, three[1]);
        return scrambled(random, strs);
    });
    // A product overflows to 0 or loses its low digits, whichever letter has the even weight.
    cases.family("one-common-letter", 1, [=](Random& random, int) {
        Strings strs;
        for (const char common : letters) {
            for (const char* rest : {"", "aef", "bcg", "fea"}) {
                strs.push_back(std::string(max_length - 3, common) + rest);
            }
        }
        return scrambled(random, strs);
    });
    // So many short strings that any key with few values gives two of them the same one.
    cases.family("every-three-letters", 1, [=](Random& random, int) {
        Strings strs;
        for (std::size_t i = 0; i < letters.size(); ++i) {
            for (std::size_t j = i; j < letters.size(); ++j) {
                for (std::size_t k = j; k < letters.size(); ++k) {
                    strs.push_back({letters[i], letters[j], letters[k]});
                }
            }
        }
        return scrambled(random, strs);
    });

    // Groups that interleave, with strings that differ by one letter.
    cases.sweep([=](Random& random) {
        const int width = random.between(2, 4);
        const std::string few = random.text(width, letters);
        const int count = random.between(4, 10);
        const int shortest = random.between(0, 5);
        return rearranged(random, count, (count / 2) + 1, shortest, shortest + 1, few);
    });
    // Each round leaves the sums of one more power equal, whatever number a stands for.
    cases.sweep([=](Random& random) {
        const int rounds = random.between(2, 5);
        std::string first = "a";
        std::string second;
        for (const int step : random.ints(rounds, 1, 25 / rounds)) {
            const auto moved = [=](std::string text) {
                for (char& letter : text) {
                    letter = static_cast<char>(letter + step);
                }
                return text;
            };
            const std::string gained = moved(first);
            first += moved(second);
            second += gained;
        }
        return scrambled(random,
                         rounds > 3 ? Strings{first, second, first} : lookalikes(first, second));
    });
    // The counts are compared without their letters, or are joined with no separator.
    cases.sweep([=](Random& random) {
        const std::array usual{0, 1, 1, 2, 3, 10, 11, 12};
        std::vector<int> counts(random.between(2, 4));
        for (int& count : counts) {
            count = random.pick(usual);
        }
        const auto start = random.between<std::size_t>(0, letters.size() - counts.size());
        Strings strs(3);
        for (std::string& text : strs) {
            random.shuffle(counts);
            for (std::size_t i = 0; i < counts.size(); ++i) {
                text.append(counts[i], letters[start + i]);
            }
        }
        return scrambled(random, strs);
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

    // No length tells two strings apart, and nearly every string starts a group.
    cases.growth("all-apart", [=](Random& random, int n) {
        Strings strs(n);
        for (std::string& text : strs) {
            text = random.text(10, letters);
        }
        return std::tuple(strs);
    });
    // For a group that is copied whenever it grows.
    cases.growth("one-group",
                 [=](Random& random, int n) { return rearranged(random, n, 1, 10, 10, letters); });
}
