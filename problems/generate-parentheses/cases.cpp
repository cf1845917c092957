// The bounds give all eight inputs, so this file only explains a wrong string.
#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    cases.explainer([](int n, const std::string& text) {
        require(std::ssize(text) == 2LL * n, "its length is ", text.size(), ", not ", 2 * n);
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == '(') {
                open.push_back(i);
                continue;
            }
            require(text[i] == ')', "the character at index ", i, " is not a parenthesis");
            require(!open.empty(), "the ) at index ", i, " closes nothing");
            open.pop_back();
        }
        if (!open.empty()) {
            reject("the ( at index ", open.front(), " is never closed");
        }
    });
}
