#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::Random;
using Words = std::vector<std::string>;

std::string alphabet_of(Random& random, std::string alphabet, int size) {
    random.shuffle(alphabet);
    return alphabet.substr(0, size);
}

bool precedes(const std::string& first, const std::string& second, const std::string& alphabet) {
    return std::ranges::lexicographical_compare(
        first, second, [&](char a, char b) { return alphabet.find(a) < alphabet.find(b); });
}

// Sorted words, which share their first `stem` letters and have up to `tail` more.
Words dictionary(Random& random, const std::string& letters, int count, int used, int stem,
                 int tail) {
    const std::string alphabet = alphabet_of(random, letters, used);
    Words words(count, random.text(stem, alphabet));
    for (std::string& word : words) {
        const int length = random.between(1, tail);
        word += random.text(length, alphabet);
    }
    std::ranges::sort(words,
                      [&](const auto& a, const auto& b) { return precedes(a, b, alphabet); });
    return words;
}

// Words that put the letters of each run in order, and say nothing more. Each run's words start
// with the last word of the run before.
Words spelling_out(const Words& runs) {
    Words words;
    std::string stem;
    for (const std::string& run : runs) {
        for (const char letter : run) {
            words.push_back(stem + letter);
        }
        stem = words.back();
    }
    return words;
}

Words small_dictionary(Random& random, const std::string& letters) {
    const int count = random.between(2, 12);
    const int used = random.between(2, 9);
    const int stem = random.between(0, 1);
    const int tail = random.between(2, 5);
    return dictionary(random, letters, count, used, stem, tail);
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_words = cases.high("len(words)");
    const int max_length = cases.high("len(words[i])");
    const std::string letters = cases.chars("words[i]");
    const int all_letters = static_cast<int>(letters.size());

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
    cases.family("sorted", 6, [=](Random& random, int index) {
        return std::tuple(dictionary(random, letters, 3 << index, 3 + (4 * index), 0, 4));
    });
    cases.family("largest", 3, [=](Random& random, int index) {
        const std::vector<int> tails{max_length, 3, 1};
        return std::tuple(dictionary(random, letters, max_words, all_letters,
                                     max_length - tails[index], tails[index]));
    });
    // Only one order fits all the letters, or else one more word closes a cycle through them.
    cases.family("chain", 4, [=](Random& random, int index) {
        const std::string alphabet = alphabet_of(random, letters, all_letters);
        const std::string stem = random.text(index < 2 ? 0 : max_length - 1, alphabet);
        Words words;
        for (const char letter : alphabet) {
            words.push_back(stem + letter);
        }
        if (index % 2 == 1) {
            words.push_back(stem + alphabet[0]);
        }
        return std::tuple(words);
    });
    cases.family("swapped", 3, [=](Random& random, int index) {
        Words words = dictionary(random, letters, index == 2 ? max_words : 20 + (40 * index),
                                 4 + index, 0, 6);
        const int at = random.between(1, static_cast<int>(words.size()) - 1);
        std::swap(words[at - 1], words[at]);
        return std::tuple(words);
    });
    cases.family("late-prefix", 2, [=](Random& random, int index) {
        Words words = dictionary(random, letters, index == 0 ? 9 : max_words - 1, 12,
                                 index == 0 ? 1 : max_length - 9, 5);
        const int at = random.between(0, static_cast<int>(words.size()) - 1);
        const std::string longer = words[at] + words[at].front();
        words.insert(words.begin() + at, longer);
        return std::tuple(words);
    });
    // Each letter precedes the next four, or the next one four times, so there are millions of
    // paths.
    cases.family("many-paths", 2, [=](Random& random, int index) {
        const std::string alphabet = alphabet_of(random, letters, all_letters);
        Words runs;
        for (int round = 1; round <= 4; ++round) {
            const int step = index == 0 ? round : 1;
            for (int first = 0; first < step; ++first) {
                runs.emplace_back();
                for (int at = first; at < all_letters; at += step) {
                    runs.back() += alphabet[at];
                }
            }
        }
        Words words = spelling_out(runs);
        words.resize(max_words);
        return std::tuple(words);
    });

    cases.sweep([=](Random& random) { return std::tuple(small_dictionary(random, letters)); });
    // One word is out of place, is cut short, or gets another ending.
    cases.sweep([=](Random& random) {
        Words words = small_dictionary(random, letters);
        const int last = static_cast<int>(words.size()) - 1;
        const int at = random.between(0, last);
        std::string word = words[at];
        const int kept = random.between(1, static_cast<int>(word.size()));
        word.resize(kept);
        if (random.between(0, 1) == 0) {
            word += random.pick(words);
        }
        const int place = random.between(0, 2) == 0 ? random.between(0, last) : at + 1;
        words.insert(words.begin() + place, word);
        return std::tuple(words);
    });
    // Any graph of rules, in any order: routes that part and meet, and perhaps one rule backwards.
    cases.sweep([=](Random& random) {
        const int used = random.between(3, 8);
        const std::string alphabet = alphabet_of(random, letters, used);
        Words rules(random.between(used - 1, used + 3));
        for (std::string& rule : rules) {
            const int first = random.between(0, used - 2);
            const int second = random.between(first + 1, std::min(first + 3, used - 1));
            rule = {alphabet[first], alphabet[second]};
        }
        if (random.between(0, 1) == 0) {
            std::ranges::reverse(rules.front());
        }
        random.shuffle(rules);
        return std::tuple(spelling_out(rules));
    });
    // A chain or a ring whose rules come out of order, which a few passes over them cannot settle.
    cases.sweep([=](Random& random) {
        const int used = random.between(0, 11) == 0 ? all_letters : random.between(3, 10);
        const std::string alphabet = alphabet_of(random, letters, used);
        Words rules;
        for (int at = used - 1; at > 0; --at) {
            rules.push_back(alphabet.substr(at - 1, 2));
        }
        if (random.between(0, 2) == 0) {
            const int first = random.between(0, used - 3);
            const int last = random.between(first + 2, used - 1);
            rules.push_back({alphabet[last], alphabet[first]});
        }
        if (random.between(0, 1) == 0) {
            random.shuffle(rules);
        }
        return std::tuple(spelling_out(rules));
    });

    cases.checker([=](const Words& words, const std::string& order, const std::string& answer) {
        if (answer.empty()) {
            require(order.empty(),
                    bilingual("no alphabet sorts the words, so the result must be empty",
                              "没有一种字母顺序能使这些单词有序，所以结果应为空串"));
            return;
        }
        require(!order.empty(), bilingual("the result is empty, but some alphabet sorts the words",
                                          "结果是空串，但存在使这些单词有序的字母顺序"));
        std::set<char> used;
        for (const std::string& word : words) {
            used.insert(word.begin(), word.end());
        }
        std::set<char> listed;
        for (const char letter : order) {
            require(letters.find(letter) != std::string::npos,
                    bilingual("it holds a character outside {0} to {1}",
                              "结果中有 {0} 到 {1} 以外的字符", letters.front(), letters.back()));
            require(used.contains(letter), bilingual("the letter {0} is in no word",
                                                     "字母 {0} 没有在任何单词中出现", letter));
            require(listed.insert(letter).second,
                    bilingual("the letter {0} is repeated", "字母 {0} 重复出现", letter));
        }
        for (const char letter : used) {
            require(listed.contains(letter),
                    bilingual("the letter {0} is missing", "缺少字母 {0}", letter));
        }
        for (std::size_t i = 1; i < words.size(); ++i) {
            require(!precedes(words[i], words[i - 1], order),
                    bilingual(R"(this order puts "{0}" before "{1}")",
                              R"(按这个顺序，"{0}" 会排在 "{1}" 之前)", words[i], words[i - 1]));
        }
    });

    // Words in a random order would end the search at the first contradiction.
    cases.growth("sorted", [=](Random& random, int n) {
        return std::tuple(dictionary(random, letters, n, all_letters, 8, 8));
    });
}
