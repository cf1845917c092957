// What a problem's cases.cpp includes. It defines tromino::define(); the judge brings main().
#pragma once

#include <tromino/random.hpp>
#include <tromino/values.hpp>

#include <array>
#include <iostream>
#include <map>
#include <sstream>
#include <tuple>

namespace tromino {

struct Rejection : std::runtime_error {
    using std::runtime_error::runtime_error;
    std::string chinese;
};

namespace detail {

template <class... Values>
struct Bilingual {
    std::array<std::string_view, 2> texts;
    std::tuple<Values...> values;
};

template <class Part>
std::string spelt(const Part& part, std::size_t /*language*/) {
    std::ostringstream text;
    text << part;
    return text.str();
}

template <class... Values>
std::string spelt(const Bilingual<Values...>& part, std::size_t language) {
    const auto values = std::apply(
        [&](const auto&... each) { return std::vector<std::string>{spelt(each, language)...}; },
        part.values);
    const std::string_view text = part.texts.at(language);
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view next = text.substr(at, 3);
        if (next.size() == 3 && next[0] == '{' && next[1] >= '0' && next[1] <= '9' &&
            next[2] == '}') {
            result += values.at(static_cast<std::size_t>(next[1] - '0'));
            at += 2;
        } else {
            result += text[at];
        }
    }
    return result;
}

// One stream for all the parts, so that a manipulator applies to those after it.
template <class... Parts>
std::string joined(std::size_t language, const Parts&... parts) {
    std::ostringstream text;
    [[maybe_unused]] const auto add = [&](const auto& part) {
        if constexpr (requires { text << part; }) {
            text << part;
        } else {
            text << spelt(part, language);
        }
    };
    (add(parts), ...);
    return text.str();
}

}  // namespace detail

// A part of a reason in both languages, with {0} to {9} for the values.
template <class... Values>
detail::Bilingual<Values...> bilingual(std::string_view en, std::string_view zh, Values... values) {
    return {.texts = {en, zh}, .values = {std::move(values)...}};
}

// Ends a promise, checker or explainer. The parts, joined, are the reason that the user sees.
template <class... Parts>
[[noreturn]] void reject(const Parts&... parts) {
    Rejection rejection(detail::joined(0, parts...));
    rejection.chinese = detail::joined(1, parts...);
    throw std::move(rejection);
}

template <class... Parts>
void require(bool condition, const Parts&... parts) {
    if (!condition) {
        reject(parts...);
    }
}

class Cases {
public:
    Cases() = default;

    // `constants` is a list of strings in the text format: each name, and then its value.
    explicit Cases(const std::string& constants) {
        Tokens tokens(from_text(constants));
        const auto words = detail::read<std::vector<std::string>>(tokens);
        for (std::size_t at = 0; at + 1 < words.size(); at += 2) {
            constants_[words[at]] = words[at + 1];
        }
    }

    // The low end of a bound, such as that of "n", "len(nums)" or "nums[i]".
    template <class Integer = int>
    [[nodiscard]] Integer low(const std::string& name) const {
        return parse_integer<Integer>(constant("low " + name));
    }

    template <class Integer = int>
    [[nodiscard]] Integer high(const std::string& name) const {
        return parse_integer<Integer>(constant("high " + name));
    }

    [[nodiscard]] std::string chars(const std::string& name) const {
        return constant("chars " + name);
    }

    // `make(Random&, int index)` returns a std::tuple of the arguments, for index 0..count-1.
    // For a raw problem it returns the input's text, as a std::string.
    template <class Make>
    void family(const std::string& name, int count, Make make) {
        const auto draw = [make](Random& random, int index) {
            return tokens_of(make(random, index));
        };
        if (!families_.emplace(name, Family{count, draw}).second) {
            throw std::invalid_argument("two families are named " + name);
        }
    }

    // `make(Random&, int n)` returns a std::tuple of arguments of the size n, for `judge growth`.
    template <class Make>
    void growth(const std::string& name, Make make) {
        family("growth:" + name, 0, make);
    }

    // `make(Random&)` returns a std::tuple of small arguments. The sweep calls it many times.
    template <class Make>
    void sweep(Make make) {
        sweeps_.emplace_back([make](Random& random) { return tokens_of(make(random)); });
    }

    // `test(arguments...)` rejects an input that breaks a promise which bounds cannot express.
    // For a raw problem it is `test(std::istream&)`.
    template <class Test>
    void promise(Test test) {
        hooks_["promise"] = reading(std::function(test));
    }

    // `test(arguments...)` keeps out of the sweep and the probes a valid input that costs too much.
    template <class Test>
    void sweep_filter(Test test) {
        hooks_["sweep_filter"] = reading(std::function(test));
    }

    // `test(arguments..., output, answer)` rejects a wrong output. `answer` may be left off.
    template <class Test>
    void checker(Test test) {
        hooks_["checker"] = reading(std::function(test));
    }

    // `test(arguments..., item)` says why an item does not belong in a set of answers.
    template <class Test>
    void explainer(Test test) {
        hooks_["explainer"] = reading(std::function(test));
    }

    // Does what the judge's command line asks, and returns the exit status.
    [[nodiscard]] int serve(const std::vector<std::string>& request) const;

private:
    struct Family {
        int count;
        std::function<std::vector<std::string>(Random&, int)> make;
    };
    using Hook = std::function<void(Tokens&)>;

    template <class Arguments>
    static std::vector<std::string> tokens_of(const Arguments& arguments) {
        std::vector<std::string> tokens;
        std::apply([&](const auto&... each) { (detail::write(tokens, each), ...); }, arguments);
        return tokens;
    }

    static std::vector<std::string> tokens_of(const std::string& text) {
        // Each token gets a line end after it.
        return {text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0))};
    }

    // One input in the text format. With no family, `index` picks one of the sweep's functions.
    [[nodiscard]] std::string drawn(const std::string& family, const std::string& index,
                                    const std::string& seed) const;

    template <class... Parameters>
    static Hook reading(std::function<void(Parameters...)> test) {
        return [test = std::move(test)](Tokens& tokens) {
            // Braces read the values from left to right.
            std::apply(test, std::tuple<std::decay_t<Parameters>...>{
                                 detail::read<std::decay_t<Parameters>>(tokens)...});
        };
    }

    static Hook reading(std::function<void(std::istream&)> test) {
        return [test = std::move(test)](Tokens& /*unread*/) { test(std::cin); };
    }

    [[nodiscard]] const std::string& constant(const std::string& key) const {
        if (const auto found = constants_.find(key); found != constants_.end()) {
            return found->second;
        }
        std::string known;
        for (const auto& [name, value] : constants_) {
            known += (known.empty() ? "" : ", ") + name;
        }
        throw std::invalid_argument("the bounds have no constant \"" + key +
                                    "\". They have: " + known);
    }

    std::map<std::string, std::string> constants_;
    std::map<std::string, Family> families_;
    std::vector<std::function<std::vector<std::string>(Random&)>> sweeps_;
    std::map<std::string, Hook> hooks_;
};

void define(Cases& cases);

}  // namespace tromino
