#include <tromino/cases.hpp>

namespace {

using tromino::call;
using tromino::Calls;
using tromino::Random;

// An earlier word as it is, cut short, made longer or with one letter changed; or a fresh one.
std::string word_near(Random& random, const std::vector<std::string>& earlier, int longest,
                      std::string_view letters) {
    const int change = earlier.empty() ? 0 : random.between(0, 4);
    if (change == 0) {
        const int length = random.between(1, longest);
        return random.text(length, letters);
    }
    std::string word = random.pick(earlier);
    const auto place = random.between<std::size_t>(0, word.size() - 1);
    if (change == 1) {
        word.resize(place + 1);
    } else if (change == 2 && std::ssize(word) < longest) {
        word += random.pick(letters);
    } else if (change == 3) {
        word[place] = random.pick(letters);
    }
    return word;
}

auto mixed(Random& random, int count, int longest, std::string_view letters) {
    const std::vector<std::string> methods{"insert", "search", "startsWith"};
    Calls calls{call("Trie")};
    std::vector<std::string> earlier;
    for (int i = 0; i < count; ++i) {
        const std::string method = random.pick(methods);
        const std::string word = word_near(random, earlier, longest, letters);
        calls.push_back(call(method, word));
        if (method == "insert") {
            earlier.push_back(word);
        }
    }
    return std::tuple(calls);
}

void ask_both(Calls& calls, const std::string& text) {
    calls.push_back(call("search", text));
    calls.push_back(call("startsWith", text));
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_calls = cases.high("calls");
    const int max_length = cases.high("len(word)");
    const std::string letters = cases.chars("word");

    cases.family("one-call", 3, [](Random&, int index) {
        const std::vector<std::string> methods{"insert", "search", "startsWith"};
        return std::tuple(Calls{call("Trie"), call(methods[index], std::string("a"))});
    });
    // A word and its extension in either order, and one word twice.
    cases.family("nested", 3, [](Random&, int index) {
        const std::vector<std::vector<std::string>> orders{
            {"za", "zaz"}, {"zaz", "za"}, {"za", "za"}};
        Calls calls{call("Trie")};
        for (const std::string& word : orders[index]) {
            calls.push_back(call("insert", word));
        }
        for (const char* text : {"z", "za", "zaz", "zaza", "a"}) {
            ask_both(calls, text);
        }
        return std::tuple(calls);
    });
    cases.family("queries-leave-no-trace", 1, [](Random&, int) {
        Calls calls{call("Trie")};
        ask_both(calls, "moss");
        ask_both(calls, "moss");
        ask_both(calls, "mo");
        return std::tuple(calls);
    });
    cases.family("every-letter", 1, [=](Random&, int) {
        Calls calls{call("Trie")};
        for (const char letter : letters) {
            ask_both(calls, std::string(1, letter));
            calls.push_back(call("insert", std::string(2, letter)));
            ask_both(calls, std::string(2, letter));
        }
        return std::tuple(calls);
    });
    cases.family("longest-word", 2, [=](Random& random, int index) {
        const std::string word =
            random.text(max_length, index == 0 ? "a" : letters.substr(0, letters.size() - 1));
        const std::string stem = word.substr(0, max_length - 1);
        Calls calls{call("Trie"), call("insert", word)};
        for (const std::string& text : {word, stem, stem + letters.back()}) {
            ask_both(calls, text);
        }
        return std::tuple(calls);
    });
    cases.family("few-letters", 6, [](Random& random, int index) {
        return mixed(random, 10 << index, 3 + index, index % 2 == 0 ? "ab" : "xyz");
    });
    cases.family("long-words", 1,
                 [=](Random& random, int) { return mixed(random, 500, max_length, letters); });
    cases.family("most-calls", 2, [=](Random& random, int index) {
        return mixed(random, max_calls, 20, index == 0 ? "ab" : letters);
    });
}
