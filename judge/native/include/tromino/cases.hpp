// What a problem's cases.cpp includes. It defines tromino::define(); the judge brings main().
#pragma once

#include <tromino/random.hpp>
#include <tromino/values.hpp>

#include <map>
#include <sstream>
#include <tuple>

namespace tromino {

struct Rejection : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Ends a promise, checker or explainer. The parts, joined, are the reason that the user sees.
template <class... Parts>
[[noreturn]] void reject(const Parts&... parts) {
    std::ostringstream reason;
    (reason << ... << parts);
    throw Rejection(reason.str());
}

template <class... Parts>
void require(bool condition, const Parts&... parts) {
    if (!condition) {
        reject(parts...);
    }
}

class Cases {
public:
    // `make(Random&, int index)` returns a std::tuple of the arguments, for index 0..count-1.
    template <class Make>
    void family(const std::string& name, int count, Make make) {
        const auto tokens_of = [make](Random& random, int index) {
            std::vector<std::string> tokens;
            std::apply([&](const auto&... each) { (detail::write(tokens, each), ...); },
                       make(random, index));
            return tokens;
        };
        if (!families_.emplace(name, Family{count, tokens_of}).second) {
            throw std::invalid_argument("two families are named " + name);
        }
    }

    // `test(arguments...)` rejects an input that breaks a promise which bounds cannot express.
    template <class Test>
    void promise(Test test) {
        hooks_["promise"] = reading(std::function(test));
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

    template <class... Parameters>
    static Hook reading(std::function<void(Parameters...)> test) {
        return [test = std::move(test)](Tokens& tokens) {
            // Braces read the values from left to right.
            std::apply(test, std::tuple<std::decay_t<Parameters>...>{
                                 detail::read<std::decay_t<Parameters>>(tokens)...});
        };
    }

    std::map<std::string, Family> families_;
    std::map<std::string, Hook> hooks_;
};

void define(Cases& cases);

}  // namespace tromino
