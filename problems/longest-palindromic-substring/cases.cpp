#include <tromino/cases.hpp>

namespace {

constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

std::string reversed(const std::string& text) { return {text.rbegin(), text.rend()}; }

std::string palindrome(tromino::Random& random, int length) {
    const std::string half = random.text(length / 2, kAlphabet);
    return half + random.text(length % 2, kAlphabet) + reversed(half);
}

}  // namespace

void tromino::define(Cases& cases) {
    cases.family("tiny", 4, [](Random&, int index) {
        const std::vector<std::string> texts{"qq", "qQ", "x77", "77x"};
        return std::tuple(texts[index]);
    });
    cases.family("two-letters", 4, [](Random& random, int index) {
        const std::vector<int> lengths{7, 16, 90, 1000};
        return std::tuple(random.text(lengths[index], "ab"));
    });
    // Each parity at the start, inside and at the end.
    cases.family("planted", 6, [](Random& random, int index) {
        const int half = random.between(5, 150);
        std::string s = random.text(600, kAlphabet);
        s.insert(300 * (index / 2), palindrome(random, (2 * half) + (index % 2)));
        return std::tuple(s);
    });
    cases.family("whole", 2, [](Random& random, int index) {
        return std::tuple(palindrome(random, 999 + index));
    });
    // A long piece occurs reversed as well, yet is part of no long palindrome.
    cases.family("broken-mirror", 2, [](Random& random, int index) {
        const std::string half = random.text(index == 0 ? 6 : 499, "abcdefgh");
        return std::tuple(half + "XY" + reversed(half));
    });
    // Two rivals that are equally long, or differ by one either way.
    cases.family("rivals", 3, [](Random& random, int index) {
        const int length = random.between(8, 60);
        const std::string first = palindrome(random, length);
        return std::tuple(first + "xyz" + palindrome(random, length + index - 1));
    });
    cases.family("periodic", 2, [](Random& random, int index) {
        std::string letters(kAlphabet);
        random.shuffle(letters);
        std::string s;
        for (int i = 0; i < 1000; ++i) {
            s += letters[i % (2 + index)];
        }
        return std::tuple(s);
    });
    cases.family("one-flaw", 1, [](Random& random, int) {
        std::string s(1000, 'm');
        s[random.between(50, 200)] = 'M';
        return std::tuple(s);
    });

    cases.checker([](const std::string& s, const std::string& output, const std::string& answer) {
        require(s.find(output) != std::string::npos, "it is not a substring of s");
        require(output == reversed(output), "it is not a palindrome");
        require(output.size() >= answer.size(), "its length is ", output.size(), ", but s holds a palindrome of length ", answer.size());
    });
}
