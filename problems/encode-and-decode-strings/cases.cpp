#include <tromino/cases.hpp>

#include <algorithm>

namespace {

// A text that holds every series of `order` characters: a de Bruijn sequence, from Lyndon words.
std::string every_series(const std::string& alphabet, std::size_t order) {
    std::string text;
    for (std::vector<std::size_t> word{0}; !word.empty();) {
        const std::size_t period = word.size();
        if (order % period == 0) {
            for (const std::size_t place : word) {
                text += alphabet[place];
            }
        }
        while (word.size() < order) {
            word.push_back(word[word.size() - period]);
        }
        while (!word.empty() && ++word.back() == alphabet.size()) {
            word.pop_back();
        }
    }
    return text + text.substr(0, order - 1);
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_strings = cases.high("len(strs)");
    const int max_length = cases.high("len(strs[i])");
    const std::string alphabet = cases.chars("strs[i]");

    using Strings = std::vector<std::string>;

    cases.family("only-empty", 2, [=](Random&, int index) {
        return std::tuple(Strings(index == 0 ? 2 : max_strings));
    });
    cases.family("looks-like-a-format", 7, [](Random&, int index) {
        const std::vector<Strings> lists{
            {"", "a", "", ""},
            {"1#a", "0#", "#", "12", "3:abc", "0003"},
            {"a\\", "b", "\\\\", "\\;", "\\n", "/", "//:"},
            {" ", " a ", "\n", "\r\n", "\t"},
            {"\"", "\"\"", "\",\"", "['a']", "\\u0041"},
            {"null", "None", "-1", "[]"},
            {",,", "##", ";;", "::", "||", ":;", "/:", " # ", "<sep>"},
        };
        return std::tuple(lists[index]);
    });
    // Each character on its own, then all in one string.
    cases.family("every-character", 2, [=](Random&, int index) {
        Strings apart;
        for (const char each : alphabet) {
            apart.emplace_back(1, each);
        }
        return std::tuple(index == 0 ? apart : Strings{alphabet});
    });
    // Where a length gains a digit, or outgrows a signed byte.
    cases.family("edge-lengths", 3, [](Random& random, int index) {
        const std::vector<int> lengths{9, 99, 127};
        const std::string shorter = random.text(lengths[index], "abc");
        const std::string longer = random.text(lengths[index] + 1, "abc");
        return std::tuple(Strings{shorter, longer, "z"});
    });
    cases.family("every-length", 2, [=](Random& random, int index) {
        Strings strings;
        for (int length = 1; length <= std::min(max_length, max_strings); ++length) {
            strings.push_back(random.text(length, index == 0 ? "0123456789#" : "\\/,;:#| "));
        }
        random.shuffle(strings);
        return std::tuple(strings);
    });
    // No separator of two characters is safe, nor one of three punctuation marks.
    cases.family("every-separator", 2, [=](Random&, int index) {
        const std::string marks = R"( !"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
        const std::size_t order = 2 + index;
        const std::string text = every_series(index == 0 ? alphabet : marks, order);
        Strings strings;
        for (std::size_t start = 0; start < text.size(); start += max_length - order + 1) {
            strings.push_back(text.substr(start, max_length));
        }
        return std::tuple(strings);
    });
    // Nor is one character written many times.
    cases.family("every-run", 1, [=](Random&, int) {
        Strings strings;
        for (const char each : alphabet) {
            strings.emplace_back(12, each);
        }
        return std::tuple(strings);
    });

    // Parts of a separator or of an escape meet at the border between two strings.
    cases.sweep([](Random& random) {
        const int width = random.between(1, 3);
        const std::string few = random.text(width, "##,,;:/\\\\|$%@_ \n01");
        Strings strings(random.between(1, 6));
        for (std::string& text : strings) {
            const int length = random.between(0, 4);
            text = random.text(length, few);
        }
        return std::tuple(strings);
    });
    // Strings that are encodings themselves, with lengths of one digit or two.
    cases.sweep([](Random& random) {
        const int marks = random.between(0, 1);
        const std::string mark = random.text(marks, "###:/,|$ ");
        Strings strings(random.between(1, 4));
        for (std::string& text : strings) {
            for (int left = random.between(0, 3); left > 0; --left) {
                const int length = random.between(0, 11);
                const std::string inner = random.text(length, "a01" + mark);
                text.append(std::to_string(length)).append(mark).append(inner);
            }
        }
        return std::tuple(strings);
    });

    // The strings keep one length, so that the whole text grows as n does.
    cases.growth("one-length", [](Random& random, int n) {
        Strings strings(n);
        for (std::string& text : strings) {
            text = random.text(32, "abcdefgh0123#,:/");
        }
        return std::tuple(strings);
    });
}
