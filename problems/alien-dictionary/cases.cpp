#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::Random;
using Words = std::vector<std::string>;

std::string alphabet_of(Random& random, int size) {
    std::string alphabet = "abcdefghijklmnopqrstuvwxyz";
    random.shuffle(alphabet);
    return alphabet.substr(0, size);
}

bool precedes(const std::string& first, const std::string& second, const std::string& alphabet) {
    return std::ranges::lexicographical_compare(
        first, second, [&](char a, char b) { return alphabet.find(a) < alphabet.find(b); });
}

// Sorted words, which share their first `stem` letters and have up to `tail` more.
Words dictionary(Random& random, int count, int letters, int stem, int tail) {
    const std::string alphabet = alphabet_of(random, letters);
    Words words(count, random.text(stem, alphabet));
    for (std::string& word : words) {
        const int length = random.between(1, tail);
        word += random.text(length, alphabet);
    }
    std::ranges::sort(words,
                      [&](const auto& a, const auto& b) { return precedes(a, b, alphabet); });
    return words;
}

}  // namespace

void tromino::define(Cases& cases) {
    const std::vector<Words> traps{
        {"a"},                                       // one letter
        {"zebra"},                                   // letters in no rule
        {"qp", "qp"},                                // equal words
        {"ka", "kb", "ma", "mb"},                    // a rule given twice
        {"ab", "ba"},                                // a difference after the first
        {"ac", "ad", "bc", "be", "dd", "de", "ea"},  // two routes to one letter
        {"ma", "mb", "mc", "na", "oc", "oa"},        // a cycle beside letters that are free
        {"b", "cab", "ca", "d"},                     // a late prefix among good rules
        {"ab", "abc", "ab"},                         // equal words apart
    };
    cases.family("traps", static_cast<int>(traps.size()),
                 [traps](Random&, int index) { return std::tuple(traps[index]); });
    cases.family("sorted", 6, [](Random& random, int index) {
        return std::tuple(dictionary(random, 3 << index, 3 + (4 * index), 0, 4));
    });
    cases.family("largest", 3, [](Random& random, int index) {
        const std::vector<int> tails{100, 3, 1};
        return std::tuple(dictionary(random, 100, 26, 100 - tails[index], tails[index]));
    });
    // Only one order fits all 26 letters, or else one more word closes a cycle through them.
    cases.family("chain", 4, [](Random& random, int index) {
        const std::string alphabet = alphabet_of(random, 26);
        const std::string stem = random.text(index < 2 ? 0 : 99, alphabet);
        Words words;
        for (const char letter : alphabet) {
            words.push_back(stem + letter);
        }
        if (index % 2 == 1) {
            words.push_back(stem + alphabet[0]);
        }
        return std::tuple(words);
    });
    cases.family("swapped", 3, [](Random& random, int index) {
        Words words = dictionary(random, 20 + (40 * index), 4 + index, 0, 6);
        const int at = random.between(1, static_cast<int>(words.size()) - 1);
        std::swap(words[at - 1], words[at]);
        return std::tuple(words);
    });
    cases.family("late-prefix", 2, [](Random& random, int index) {
        Words words = dictionary(random, 9 + (90 * index), 12, 1 + (90 * index), 5);
        const int at = random.between(0, static_cast<int>(words.size()) - 1);
        const std::string longer = words[at] + words[at].front();
        words.insert(words.begin() + at, longer);
        return std::tuple(words);
    });

    cases.checker([](const Words& words, const std::string& order, const std::string& answer) {
        if (answer.empty()) {
            require(order.empty(), "no alphabet sorts the words, so the result must be empty");
            return;
        }
        require(!order.empty(), "the result is empty, but some alphabet sorts the words");
        std::set<char> letters;
        for (const std::string& word : words) {
            letters.insert(word.begin(), word.end());
        }
        std::set<char> listed;
        for (const char letter : order) {
            require(letter >= 'a' && letter <= 'z', "it holds a character outside a to z");
            require(letters.contains(letter), "the letter ", letter, " is in no word");
            require(listed.insert(letter).second, "the letter ", letter, " is repeated");
        }
        for (const char letter : letters) {
            require(listed.contains(letter), "the letter ", letter, " is missing");
        }
        for (std::size_t i = 1; i < words.size(); ++i) {
            require(!precedes(words[i], words[i - 1], order), "this order puts \"", words[i],
                    "\" before \"", words[i - 1], '"');
        }
    });
}
