// Compares an output with an answer. Needs only tokens.hpp, so that a package can carry it.
//
// A shape says what the text holds, as a series of values:
//   i int   l long   f float   b bool   c char   s string   t binary tree   n the word null
//   o an int or null
//   [X  a list of X      {X  a list of X in any order      #X  a grid of X
// The shape "*" stands for free-form tokens.
#pragma once

#include <tromino/tokens.hpp>

namespace tromino {

class Comparer {
public:
    // Floats may differ by `tolerance`, absolutely or relative to the answer.
    Comparer(Tokens& answer, Tokens& output, double tolerance)
        : answer_(answer), output_(output), tolerance_(tolerance) {}

    // Throws Malformed if the answer is at fault; a malformed output is only unequal.
    bool equal(std::string_view shape) {
        if (shape == "*") {
            return equal_words();
        }
        while (!shape.empty()) {
            const std::size_t length = shape.find_first_not_of("[{#");
            if (length == std::string_view::npos) {
                throw std::invalid_argument("a shape ends without an item type");
            }
            if (!equal_value(shape.substr(0, length + 1))) {
                return false;
            }
            shape.remove_prefix(length + 1);
        }
        if (!answer_.at_end()) {
            throw Malformed("the answer goes on past its end");
        }
        return output_.at_end();
    }

private:
    // Empty rows take no text, so a short output could make a checker allocate without end.
    static constexpr std::size_t kMostEmptyRows = 1'000'000;

    [[nodiscard]] bool close(double expected, std::optional<double> got) const {
        return got && std::abs(*got - expected) <= tolerance_ * std::max(1.0, std::abs(expected));
    }

    bool equal_words() {
        while (true) {
            const std::string_view expected = answer_.word();
            const std::string_view got = output_.word();
            if (expected != got) {
                const auto number = tolerance_ > 0 ? as_float(expected) : std::nullopt;
                if (!number || !close(*number, as_float(got))) {
                    return false;
                }
            } else if (expected.empty()) {
                return true;
            }
        }
    }

    // Walks both texts in step where order counts, so that memory stays constant.
    bool equal_value(std::string_view shape) {
        if (shape[0] == 'f') {
            return close(parse_float(answer_.next()), as_float(output_.next()));
        }
        if (shape[0] != '[' && shape[0] != '#') {
            const std::string expected = canonical(answer_, shape);
            return output_is(shape, expected);
        }
        std::size_t count = 1;
        for (int sides = shape[0] == '#' ? 2 : 1; sides > 0; --sides) {
            const std::size_t side = parse_length(answer_.next());
            if (!output_is("i", std::to_string(side))) {
                return false;
            }
            if (side == 0 && count > kMostEmptyRows) {
                throw Malformed("too many empty rows");
            }
            count *= side;
        }
        for (; count > 0; --count) {
            if (!equal_value(shape.substr(1))) {
                return false;
            }
        }
        return true;
    }

    bool output_is(std::string_view shape, const std::string& expected) {
        try {
            return canonical(output_, shape) == expected;
        } catch (const Malformed&) {
            return false;
        }
    }

    // One spelling for all texts that mean the same value.
    static std::string canonical(Tokens& tokens, std::string_view shape) {
        switch (shape[0]) {
            case '[':
            case '{':
            case '#':
                return canonical_items(tokens, shape);
            case 't':
                return canonical_tree(tokens);
            case 'i':
                return std::to_string(parse_integer<int>(tokens.next()));
            case 'o': {
                const std::string_view token = tokens.next();
                return token == "null" ? "null" : std::to_string(parse_integer<int>(token));
            }
            case 'l':
                return std::to_string(parse_integer<long long>(tokens.next()));
            case 'b':
                return parse_bool(tokens.next()) ? "true" : "false";
            case 'c':
                return string_token(std::string(1, parse_char(tokens.next())));
            case 's':
                return string_token(parse_string(tokens.next()));
            case 'n':
                if (tokens.next() != "null") {
                    throw Malformed("not null");
                }
                return "null";
            default:
                throw std::invalid_argument("an unknown shape, or floats in any order");
        }
    }

    static std::string canonical_items(Tokens& tokens, std::string_view shape) {
        std::size_t count = parse_length(tokens.next());
        std::string text = std::to_string(count);
        if (shape[0] == '#') {
            const std::size_t columns = parse_length(tokens.next());
            text += ' ' + std::to_string(columns);
            count *= columns;
        }
        std::vector<std::string> items;
        while (items.size() < count) {
            items.push_back(canonical(tokens, shape.substr(1)));
        }
        if (shape[0] == '{') {
            std::sort(items.begin(), items.end());
        }
        for (const std::string& item : items) {
            text.append(" ").append(item);
        }
        return text;
    }

    // Gaps at the end of a level order say nothing, so they are dropped.
    static std::string canonical_tree(Tokens& tokens) {
        std::string text = "(";
        std::size_t kept = text.size();
        long long places = 1;
        for (std::size_t count = parse_length(tokens.next()); count > 0; --count, --places) {
            const std::string_view token = tokens.next();
            if (token == "null") {
                text += "null,";
                continue;
            }
            if (places <= 0) {
                throw Malformed("a node without a parent");
            }
            text += std::to_string(parse_integer<int>(token)) + ',';
            kept = text.size();
            places += 2;
        }
        text.resize(kept);
        return text + ')';
    }

    Tokens& answer_;
    Tokens& output_;
    double tolerance_;
};

}  // namespace tromino
