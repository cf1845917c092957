#include <tromino/cases.hpp>

#include <algorithm>

namespace {

// The order of an alphabet decides the draws, and so the locked cases.
std::string lower_upper_digits(std::string alphabet) {
    std::ranges::stable_partition(alphabet, [](char each) { return each >= 'A'; });
    std::ranges::stable_partition(alphabet, [](char each) { return each >= 'a'; });
    return alphabet;
}

std::string reversed(const std::string& text) { return {text.rbegin(), text.rend()}; }

std::string palindrome(tromino::Random& random, int length, std::string_view alphabet) {
    const std::string half = random.text(length / 2, alphabet);
    return half + random.text(length % 2, alphabet) + reversed(half);
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_length = cases.high("len(s)");
    const std::string alphabet = lower_upper_digits(cases.chars("s"));

    cases.family("tiny", 4, [](Random&, int index) {
        const std::vector<std::string> texts{"qq", "qQ", "x77", "77x"};
        return std::tuple(texts[index]);
    });
    cases.family("two-letters", 4, [=](Random& random, int index) {
        const std::vector<int> lengths{7, 16, 90, max_length};
        return std::tuple(random.text(lengths[index], "ab"));
    });
    // Each parity at the start, inside and at the end.
    cases.family("planted", 6, [=](Random& random, int index) {
        const int half = random.between(5, 150);
        std::string s = random.text(600, alphabet);
        s.insert(300 * (index / 2), palindrome(random, (2 * half) + (index % 2), alphabet));
        return std::tuple(s);
    });
    cases.family("whole", 2, [=](Random& random, int index) {
        return std::tuple(palindrome(random, max_length - 1 + index, alphabet));
    });
    // A long piece occurs reversed as well, yet is part of no long palindrome.
    cases.family("broken-mirror", 2, [=](Random& random, int index) {
        const std::string half = random.text(index == 0 ? 6 : (max_length / 2) - 1, "abcdefgh");
        return std::tuple(half + "XY" + reversed(half));
    });
    // Two rivals that are equally long, or differ by one either way.
    cases.family("rivals", 3, [=](Random& random, int index) {
        const int length = random.between(8, 60);
        const std::string first = palindrome(random, length, alphabet);
        return std::tuple(first + "xyz" + palindrome(random, length + index - 1, alphabet));
    });
    cases.family("periodic", 2, [=](Random& random, int index) {
        std::string letters(alphabet);
        random.shuffle(letters);
        std::string s;
        for (int i = 0; i < max_length; ++i) {
            s += letters[i % (2 + index)];
        }
        return std::tuple(s);
    });
    cases.family("one-flaw", 1, [=](Random& random, int) {
        std::string s(max_length, 'm');
        s[random.between(50, 200)] = 'M';
        return std::tuple(s);
    });

    cases.checker([](const std::string& s, const std::string& output, const std::string& answer) {
        require(s.find(output) != std::string::npos,
                bilingual("it is not a substring of s", "结果不是 s 的子串"));
        require(output == reversed(output), bilingual("it is not a palindrome", "结果不是回文串"));
        require(output.size() >= answer.size(),
                bilingual("its length is {0}, but s holds a palindrome of length {1}",
                          "结果的长度是 {0}，但 s 中有长度为 {1} 的回文子串", output.size(),
                          answer.size()));
    });
}
