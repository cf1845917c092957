#include <tromino/cases.hpp>

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace {

using tromino::call;
using tromino::Calls;
using tromino::Random;

// An earlier word as it is, cut short, made longer or with one letter changed; or a fresh one.
std::string word_near(Random& random, const std::vector<std::string>& earlier, int longest,
                      std::string_view letters) {
    const int change = earlier.empty() ? 0 : random.between(0, 4);
    if (change == 0) {
        const int length = random.between(1, longest);
        return random.text(length, letters);
    }
    std::string word = random.pick(earlier);
    const auto place = random.between<std::size_t>(0, word.size() - 1);
    if (change == 1) {
        word.resize(place + 1);
    } else if (change == 2 && std::ssize(word) < longest) {
        word += random.pick(letters);
    } else if (change == 3) {
        word[place] = random.pick(letters);
    }
    return word;
}

auto mixed(Random& random, int count, int longest, std::string_view letters) {
    const std::vector<std::string> methods{"insert", "search", "startsWith"};
    Calls calls{call("Trie")};
    std::vector<std::string> earlier;
    for (int i = 0; i < count; ++i) {
        const std::string method = random.pick(methods);
        const std::string word = word_near(random, earlier, longest, letters);
        calls.push_back(call(method, word));
        if (method == "insert") {
            earlier.push_back(word);
        }
    }
    return std::tuple(calls);
}

void ask_both(Calls& calls, const std::string& text) {
    calls.push_back(call("search", text));
    calls.push_back(call("startsWith", text));
}

using Twins = std::pair<std::string, std::string>;

// Two words of one length with the same polynomial hash: letter by letter, they differ by the
// digits of a multiple of the modulus. The lowest power is on the first letter.
Twins hash_twins(long long base, long long modulus) {
    constexpr long long widest = 'z' - 'a';
    for (long long multiple = modulus;; multiple += modulus) {
        Twins twins;
        for (long long rest = multiple; rest != 0;) {
            const long long digit = ((rest + (base / 2)) % base) - (base / 2);
            if (std::abs(digit) > widest) {
                twins = {};
                break;
            }
            twins.first += static_cast<char>('a' + std::max(digit, 0LL));
            twins.second += static_cast<char>('a' + std::max(-digit, 0LL));
            rest = (rest - digit) / base;
        }
        if (!twins.first.empty()) {
            return twins;
        }
    }
}

// Inserts one of each pair, and asks for the other.
auto told_apart(const std::vector<Twins>& pairs) {
    Calls calls{call("Trie")};
    for (const auto& [word, twin] : pairs) {
        calls.push_back(call("insert", word));
        ask_both(calls, twin);
    }
    return std::tuple(calls);
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_calls = cases.high("calls");
    const int max_length = cases.high("len(word)");
    const std::string letters = cases.chars("word");

    cases.family("one-call", 3, [](Random&, int index) {
        const std::vector<std::string> methods{"insert", "search", "startsWith"};
        return std::tuple(Calls{call("Trie"), call(methods[index], std::string("a"))});
    });
    // A word and its extension in either order, and one word twice.
    cases.family("nested", 3, [](Random&, int index) {
        const std::vector<std::vector<std::string>> orders{
            {"za", "zaz"}, {"zaz", "za"}, {"za", "za"}};
        Calls calls{call("Trie")};
        for (const std::string& word : orders[index]) {
            calls.push_back(call("insert", word));
        }
        for (const char* text : {"z", "za", "zaz", "zaza", "a"}) {
            ask_both(calls, text);
        }
        return std::tuple(calls);
    });
    cases.family("queries-leave-no-trace", 1, [](Random&, int) {
        Calls calls{call("Trie")};
        ask_both(calls, "moss");
        ask_both(calls, "moss");
        ask_both(calls, "mo");
        return std::tuple(calls);
    });
    cases.family("every-letter", 1, [=](Random&, int) {
        Calls calls{call("Trie")};
        for (const char letter : letters) {
            ask_both(calls, std::string(1, letter));
            calls.push_back(call("insert", std::string(2, letter)));
            ask_both(calls, std::string(2, letter));
        }
        return std::tuple(calls);
    });
    cases.family("longest-word", 2, [=](Random& random, int index) {
        const std::string word =
            random.text(max_length, index == 0 ? "a" : letters.substr(0, letters.size() - 1));
        const std::string stem = word.substr(0, max_length - 1);
        Calls calls{call("Trie"), call("insert", word)};
        for (const std::string& text : {word, stem, stem + letters.back()}) {
            ask_both(calls, text);
        }
        return std::tuple(calls);
    });
    cases.family("few-letters", 6, [](Random& random, int index) {
        return mixed(random, 10 << index, 3 + index, index % 2 == 0 ? "ab" : "xyz");
    });
    cases.family("long-words", 1,
                 [=](Random& random, int) { return mixed(random, 500, max_length, letters); });
    cases.family("many-calls", 2, [=](Random& random, int index) {
        return mixed(random, max_calls / 6, 20, index == 0 ? "ab" : letters);
    });
    // The worst case for a look at every word: nearly all the prefixes are absent. There are also
    // so many pairs of a stored and an absent prefix that a hash of 30 bits mistakes some.
    cases.family("most-calls", 1, [=](Random& random, int) {
        Calls calls{call("Trie")};
        const std::vector<int> lengths = random.ints(max_calls / 2, 12, 18);
        std::vector<std::string> words;
        for (const int length : lengths) {
            words.push_back(random.text(length, letters));
            calls.push_back(call("insert", words.back()));
        }
        while (std::ssize(calls) <= max_calls) {
            const std::string word = random.pick(words);
            const int kind = random.between(0, 49);
            calls.push_back(call(kind == 0 ? "search" : "startsWith",
                                 kind < 2 ? word : random.text(8, letters)));
        }
        return std::tuple(calls);
    });

    // For a hash that is trusted without comparing the words, with the powers in either order.
    cases.family("equal-hashes", 1, [](Random&, int) {
        std::vector<Twins> pairs;
        for (const int base : {26, 27, 29, 31, 33, 37, 53, 101, 127, 128, 131, 256, 257}) {
            for (const long long modulus :
                 {998'244'353LL, 1'000'000'007LL, 1'000'000'009LL, (1LL << 31) - 1, 1LL << 32}) {
                auto [word, twin] = hash_twins(base, modulus);
                pairs.emplace_back(word, twin);
                std::ranges::reverse(word);
                std::ranges::reverse(twin);
                pairs.emplace_back(word, twin);
            }
        }
        return told_apart(pairs);
    });
    // Modulo 2^64, a Thue-Morse word collides with its opposite in any odd base, and an even base
    // forgets the letters that are 64 places from the end.
    cases.family("equal-wrapped-hashes", 1, [=](Random& random, int) {
        Twins opposites;
        for (unsigned i = 0; i < 1024; ++i) {
            opposites.first += "ab"[std::popcount(i) % 2];
            opposites.second += "ba"[std::popcount(i) % 2];
        }
        const std::string side = random.text(64, letters);
        return told_apart({opposites, {side + 'a' + side, side + 'b' + side}});
    });
    // For a count of words that is kept in one byte.
    cases.family("many-repeats", 1, [](Random&, int) {
        const std::string word = "ox";
        Calls calls{call("Trie")};
        for (int round = 0; round < 2; ++round) {
            calls.insert(calls.end(), 128, call("insert", word));
            ask_both(calls, word);
        }
        return std::tuple(calls);
    });
    // Every JavaScript object seems to have the first of these keys, and every array all of them.
    cases.family("inherited-keys", 1, [](Random&, int) {
        Calls calls{call("Trie")};
        for (const std::string word : {"constructor", "length", "map"}) {
            ask_both(calls, word);
            calls.push_back(call("insert", word));
            ask_both(calls, word);
        }
        return std::tuple(calls);
    });

    cases.sweep([=](Random& random) {
        const std::string few = random.text(3, letters);
        const int count = random.between(4, 12);
        return mixed(random, count, 5, few);
    });
    // Any part of a word, or the start of one and the end of another: for a test of substrings,
    // for nodes that are shared by depth and letter, and for edges that are split wrongly.
    cases.sweep([=](Random& random) {
        const std::string few = random.text(3, letters);
        Calls calls{call("Trie")};
        std::vector<std::string> words;
        for (const int length : random.ints(3, 2, 6)) {
            words.push_back(random.text(length, few));
            calls.push_back(call("insert", words.back()));
        }
        for (const int kind : random.ints(3, 0, 2)) {
            const std::string word = random.pick(words);
            const auto cut = random.between<std::size_t>(1, word.size() - 1);
            const std::string start = kind == 0 ? "" : random.pick(words).substr(0, cut);
            ask_both(calls, kind == 1 ? start : start + word.substr(cut));
        }
        return std::tuple(calls);
    });
    // The same questions before and after each word, for answers that are remembered too long.
    cases.sweep([=](Random& random) {
        const std::string few = random.text(2, letters);
        const std::string word = random.text(5, few);
        const std::string asked = word.substr(0, random.between(1, 4));
        Calls calls{call("Trie")};
        ask_both(calls, asked);
        for (const int length : random.ints(3, 1, 5)) {
            calls.push_back(call("insert", word.substr(0, length)));
            ask_both(calls, asked);
        }
        return std::tuple(calls);
    });

    // Each query fails only at its last letter, so a trie goes deep and a scan sees every word.
    cases.growth("absent-words", [=](Random& random, int n) {
        Calls calls{call("Trie")};
        while (std::ssize(calls) <= n) {
            const std::string stem = random.text(7, letters);
            calls.push_back(call("insert", stem + 'a'));
            ask_both(calls, stem + 'b');
        }
        calls.erase(calls.begin() + n + 1, calls.end());
        return std::tuple(calls);
    });
}
