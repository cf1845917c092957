#include <tromino/cases.hpp>

#include <array>

void tromino::define(Cases& cases) {
    cases.family("each-key", 8,
                 [](Random&, int index) { return std::tuple(std::to_string(index + 2)); });
    cases.family("four-letter-keys", 3, [](Random& random, int index) {
        return std::tuple(random.text(index + 2, "79"));
    });
    cases.family("repeated-key", 3, [](Random& random, int index) {
        return std::tuple(std::string(index + 2, random.between('2', '9')));
    });
    cases.family("descending", 2, [](Random&, int index) {
        return std::tuple(std::to_string(index == 0 ? 5432 : 9876));
    });

    cases.explainer([](const std::string& digits, const std::string& word) {
        constexpr std::array<std::string_view, 8> keys{"abc", "def",  "ghi", "jkl",
                                                       "mno", "pqrs", "tuv", "wxyz"};
        require(word.size() == digits.size(), "its length is ", word.size(), ", not ",
                digits.size());
        for (std::size_t i = 0; i < word.size(); ++i) {
            const std::string_view letters = keys.at(digits[i] - '2');
            require(letters.find(word[i]) != std::string_view::npos, "the letter at index ", i,
                    " is not on key ", digits[i], " (", letters, ")");
        }
    });
}
