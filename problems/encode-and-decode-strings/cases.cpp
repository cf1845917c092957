#include <tromino/cases.hpp>

#include <algorithm>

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
}
