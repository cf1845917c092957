#include <tromino/cases.hpp>

#include <algorithm>
#include <array>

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

// Each has the same polynomial hash as its reverse, for one modulus (10^9 + 7, 10^9 + 9,
// 998244353) and one base (26, 27, 29, 31, 37, 53, 101, 128, 131, 256, 257, 13331), in order.
constexpr std::array same_hash_reversed{
    "vnxlqaohqvhylzit", "hfdpphosrmmslhlb", "eshagnnfhiunbmsd", "mkcfoehaaeeveifr",
    "akzgfmjklofjhyga", "grxgfmqjmmgkmvrg", "alqfeigrkcpkgnnd", "jzatvwkcinxzuesq",
    "jsjpwnmprfkzpolq", "pwhgiazlmxbjbfyw", "mfvulouacsmrnrat", "obwkghhoukdpfwcw",
    "oqlqiudzsjonsqul", "xljdncgpkherbony", "qurekiwurwnneltv", "cjrjffuegycoskll",
    "wmpfbeyqmrcijrjz", "chtlioteknvnnylb", "iubukjeysfgrpcxb", "eupdfnlfeptmfnzj",
    "guqkoxfqugtuejnb", "vvkpiotompjmtrpo", "ldmufuwmkpxirohe", "hcpiqrqlrxvzqtff",
    "ilkyjlrwzruszbrc", "vjppjkfxsnmsiqiy", "aqrikivqjonoovpa", "wuvlliynluiqpwzq",
    "ulfyonqqxklpwion", "gufmlpjwyqwlgiqe", "gnfzqvnkjsvqsfuc", "tuwnanhsxfgeiurw",
    "vylhvfbpqikyjfto", "hmfedmipqfkkibfh", "gyerolmvyrqvnbrm", "tjsghreqlalkmtct",
};

// Not a palindrome, but it has the hash of its reverse modulo 2^64, for every odd base.
std::string same_wrapped_hash_reversed() {
    // The coefficients of the product of all (1 - x^shift), which 2^64 divides when x is odd.
    std::vector<int> offsets{1};
    for (const size_t shift : {1, 2, 4, 8, 16, 16, 32, 32, 64, 64, 128}) {
        offsets.resize(offsets.size() + shift);
        for (size_t i = offsets.size() - 1; i >= shift; --i) {
            offsets[i] -= offsets[i - shift];
        }
    }
    std::string text;
    for (const int offset : offsets) {
        text += static_cast<char>('m' + offset);
    }
    return text;
}

std::string wrapped(const std::string& side, const std::string& middle) {
    return side + middle + reversed(side);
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
    cases.family("same-hash", 2, [=](Random& random, int index) {
        if (index == 1) {
            return std::tuple(wrapped(random.text(300, alphabet), same_wrapped_hash_reversed()));
        }
        std::string s;
        for (const char* piece : same_hash_reversed) {
            s += piece;
        }
        return std::tuple(s);
    });

    // Palindromes overlap and hold each other, so skipping ahead or stopping early loses the best.
    cases.sweep([=](Random& random) {
        const std::string letters = random.text(4, alphabet);
        const size_t length = random.between(6, 36);
        std::string s = random.text(2, letters);
        while (s.size() < length) {
            const std::string mirror = reversed(s).substr(0, random.between<size_t>(1, s.size()));
            s += random.text(random.between(0, 1), letters);
            s += mirror.substr(random.between(0, 1));
        }
        return std::tuple(s.substr(random.between<size_t>(0, s.size() - length), length));
    });
    // A long palindrome at one end has a close rival that overlaps it.
    cases.sweep([=](Random& random) {
        const std::string letters = random.text(5, alphabet);
        std::string s = palindrome(random, random.between(3, 12), letters);
        // The other one mirrors all but the first few characters, around the end or past it.
        const std::string mirror = reversed(s.substr(random.between<size_t>(1, s.size() / 2)));
        s += random.text(random.between(0, 1), letters);
        s += mirror.substr(random.between(0, 1));
        s += random.text(random.between(0, 2), letters);
        return std::tuple(random.between(0, 1) == 0 ? s : reversed(s));
    });
    // The halves differ only in the order of two characters, or in one bit such as that of case.
    cases.sweep([=](Random& random) {
        const int half = random.between(2, 10);
        std::string s = palindrome(random, (2 * half) + random.between(0, 1), alphabet);
        const std::vector<int> places = random.distinct(2, 0, half - 1);
        if (const int bit = random.pick(std::array{0, 0, 32, 32, 64}); bit == 0) {
            std::swap(s[places[0]], s[places[1]]);
        } else if (const char other = static_cast<char>(s[places[0]] ^ bit);
                   alphabet.find(other) != std::string::npos) {
            s[places[0]] = other;
        }
        return std::tuple(s + random.text(random.between(0, 2), alphabet));
    });
    // A search for the length meets the collision too, since it holds at every greater length.
    cases.sweep([=](Random& random) {
        const std::string side = random.text(random.between(9, 14), "abcdefghijklm");
        return std::tuple(wrapped(side, random.pick(same_hash_reversed)));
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

    // A test from both ends goes far before it fails, even if the longest pieces are tried first.
    cases.growth("flaw-in-the-middle", [](Random&, int n) {
        return std::tuple(std::string(n, 'a').replace((n / 2) - 1, 2, "bc"));
    });
    // Every letter is the centre of a long palindrome, and there is no run of one letter to skip.
    cases.growth("alternating", [](Random&, int n) {
        std::string s;
        for (int i = 0; i < n; ++i) {
            s += "ab"[i % 2];
        }
        return std::tuple(s);
    });
}
