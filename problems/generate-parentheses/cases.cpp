// The bounds give all eight inputs, so this file only explains a wrong string.
#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    cases.explainer([](int n, const std::string& text) {
        require(std::ssize(text) == 2LL * n,
                bilingual("its length is {0}, not {1}", "它的长度是 {0}，而不是 {1}", text.size(),
                          2 * n));
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == '(') {
                open.push_back(i);
                continue;
            }
            require(text[i] == ')', bilingual("the character at index {0} is not a parenthesis",
                                              "下标 {0} 处的字符不是括号", i));
            require(!open.empty(), bilingual("the ) at index {0} closes nothing",
                                             "下标 {0} 处的 ) 没有与之配对的左括号", i));
            open.pop_back();
        }
        if (!open.empty()) {
            reject(bilingual("the ( at index {0} is never closed",
                             "下标 {0} 处的 ( 没有与之配对的右括号", open.front()));
        }
    });
}
