#include <tromino/cases.hpp>

#include <array>

void tromino::define(Cases& cases) {
    const std::string keys = cases.chars("digits");

    cases.family("each-key", static_cast<int>(keys.size()),
                 [=](Random&, int index) { return std::tuple(keys.substr(index, 1)); });
    cases.family("four-letter-keys", 3, [](Random& random, int index) {
        return std::tuple(random.text(index + 2, "79"));
    });
    cases.family("repeated-key", 3, [=](Random& random, int index) {
        return std::tuple(std::string(index + 2, random.pick(keys)));
    });
    cases.family("descending", 2, [](Random&, int index) {
        return std::tuple(std::to_string(index == 0 ? 5432 : 9876));
    });

    cases.explainer([](const std::string& digits, const std::string& word) {
        constexpr std::array<std::string_view, 8> keypad{"abc", "def",  "ghi", "jkl",
                                                         "mno", "pqrs", "tuv", "wxyz"};
        require(word.size() == digits.size(),
                bilingual("its length is {0}, not {1}", "它的长度是 {0}，而不是 {1}", word.size(),
                          digits.size()));
        for (std::size_t i = 0; i < word.size(); ++i) {
            const std::string_view letters = keypad.at(digits[i] - '2');
            require(letters.find(word[i]) != std::string_view::npos,
                    bilingual("the letter at index {0} is not on key {1} ({2})",
                              "下标 {0} 处的字母不在按键 {1}（{2}）上", i, digits[i], letters));
        }
    });

    cases.growth("four-letter-keys",
                 [](Random& random, int n) { return std::tuple(random.text(n, "79")); });
}
