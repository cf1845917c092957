// The values that a problem's cases.cpp works with, read from and written to the text format.
#pragma once

#include <tromino/tokens.hpp>

#include <concepts>

namespace tromino {

// A distinct type, because a grid is written differently from a list of lists.
template <class T>
struct Grid : std::vector<std::vector<T>> {
    using std::vector<std::vector<T>>::vector;
};

// A binary tree as its level order, with std::nullopt for a gap.
using Tree = std::vector<std::optional<int>>;

// One call on an object. Its arguments stay tokens of the text format.
struct Call {
    std::string name;
    std::vector<std::string> tokens;
};

// The calls on an object, its constructor first.
using Calls = std::vector<Call>;

namespace detail {

template <class T>
struct Text;

template <class T>
T read(Tokens& tokens) {
    return Text<T>::read(tokens);
}

template <class T>
void write(std::vector<std::string>& tokens, const T& value) {
    Text<T>::write(tokens, value);
}

template <class T>
    requires std::is_arithmetic_v<T>
struct Text<T> {
    static T read(Tokens& tokens) {
        if constexpr (std::same_as<T, bool>) {
            return parse_bool(tokens.next());
        } else if constexpr (std::same_as<T, char>) {
            return parse_char(tokens.next());
        } else if constexpr (std::floating_point<T>) {
            return parse_float(tokens.next());
        } else {
            return parse_integer<T>(tokens.next());
        }
    }
    static void write(std::vector<std::string>& tokens, T value) {
        if constexpr (std::same_as<T, bool>) {
            tokens.emplace_back(value ? "true" : "false");
        } else if constexpr (std::same_as<T, char>) {
            tokens.push_back(string_token(std::string(1, value)));
        } else if constexpr (std::floating_point<T>) {
            tokens.push_back(float_token(value));
        } else {
            tokens.push_back(std::to_string(value));
        }
    }
};

template <>
struct Text<std::string> {
    static std::string read(Tokens& tokens) { return parse_string(tokens.next()); }
    static void write(std::vector<std::string>& tokens, const std::string& value) {
        tokens.push_back(string_token(value));
    }
};

template <>
struct Text<std::optional<int>> {
    static std::optional<int> read(Tokens& tokens) {
        const std::string_view token = tokens.next();
        return token == "null" ? std::nullopt : std::optional(parse_integer<int>(token));
    }
    static void write(std::vector<std::string>& tokens, std::optional<int> value) {
        tokens.push_back(value ? std::to_string(*value) : "null");
    }
};

template <>
struct Text<Call> {
    // The judge writes one call to a line.
    static Call read(Tokens& tokens) {
        Call call{.name = parse_string(tokens.next()), .tokens = {}};
        while (!tokens.at_line_end()) {
            call.tokens.emplace_back(tokens.next());
        }
        return call;
    }
    static void write(std::vector<std::string>& tokens, const Call& call) {
        tokens.push_back(call.name);
        tokens.insert(tokens.end(), call.tokens.begin(), call.tokens.end());
    }
};

template <class T>
std::vector<T> read_items(Tokens& tokens, std::size_t count) {
    std::vector<T> items;
    while (items.size() < count) {
        items.push_back(read<T>(tokens));
    }
    return items;
}

template <class T>
struct Text<std::vector<T>> {
    static std::vector<T> read(Tokens& tokens) {
        return read_items<T>(tokens, parse_length(tokens.next()));
    }
    static void write(std::vector<std::string>& tokens, const std::vector<T>& items) {
        detail::write(tokens, items.size());
        for (const auto& item : items) {
            detail::write<T>(tokens, item);
        }
    }
};

template <class T>
struct Text<Grid<T>> {
    static Grid<T> read(Tokens& tokens) {
        const std::size_t rows = parse_length(tokens.next());
        const std::size_t columns = parse_length(tokens.next());
        Grid<T> grid;
        while (grid.size() < rows) {
            grid.push_back(read_items<T>(tokens, columns));
        }
        return grid;
    }
    static void write(std::vector<std::string>& tokens, const Grid<T>& grid) {
        detail::write(tokens, grid.size());
        detail::write(tokens, grid.empty() ? 0 : grid[0].size());
        for (const auto& row : grid) {
            if (row.size() != grid[0].size()) {
                throw Malformed("a grid's rows differ in length");
            }
            for (const auto& cell : row) {
                detail::write<T>(tokens, cell);
            }
        }
    }
};

}  // namespace detail

template <class... Arguments>
Call call(std::string name, const Arguments&... arguments) {
    Call made{.name = std::move(name), .tokens = {}};
    (detail::write(made.tokens, arguments), ...);
    return made;
}

}  // namespace tromino
