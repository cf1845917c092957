// The text format's tokens: a streaming splitter, and the spelling of each scalar.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tromino {

struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Holds one block of the text, or its longest token if that is larger.
class Tokens {
public:
    // Fills a buffer and returns the count of bytes, which is 0 at the end.
    using Source = std::function<std::size_t(char*, std::size_t)>;

    explicit Tokens(Source source, std::size_t block = 1U << 16U)
        : source_(std::move(source)), buffer_(block) {}

    // The next run of non-space bytes: empty at the end, and valid until the next call.
    std::string_view word() {
        skip_space();
        return take(0);
    }

    // Like word(), but a token that opens with a quote may hold spaces.
    std::string_view next() {
        skip_space();
        std::size_t length = 0;
        if (has(0) && at(0) == '"') {
            for (length = 1; has(length) && at(length) != '"'; ++length) {
                if (at(length) == '\\' && has(length + 1)) {
                    ++length;
                }
            }
        }
        return take(length);
    }

    bool at_end() {
        skip_space();
        return !has(0);
    }

    bool at_line_end() {
        while (has(0) && at(0) != '\n' && is_space(at(0))) {
            ++begin_;
        }
        return !has(0) || at(0) == '\n';
    }

private:
    [[nodiscard]] char at(std::size_t offset) const { return buffer_[begin_ + offset]; }

    bool has(std::size_t offset) { return begin_ + offset < end_ || refill(); }

    bool refill() {
        std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
        end_ -= std::exchange(begin_, 0);
        if (end_ == buffer_.size()) {
            buffer_.resize(2 * end_);
        }
        const std::size_t count = source_(buffer_.data() + end_, buffer_.size() - end_);
        end_ += count;
        return count > 0;
    }

    void skip_space() {
        while (has(0) && is_space(at(0))) {
            ++begin_;
        }
    }

    std::string_view take(std::size_t length) {
        while (has(length) && !is_space(at(length))) {
            ++length;
        }
        const std::string_view token(buffer_.data() + begin_, length);
        begin_ += length;
        return token;
    }

    Source source_;
    std::vector<char> buffer_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

// The text must outlive the source.
inline Tokens::Source from_text(std::string_view text) {
    return [text](char* buffer, std::size_t size) mutable {
        const std::size_t count = text.copy(buffer, size);
        text.remove_prefix(count);
        return count;
    };
}

template <class Integer>
Integer parse_integer(std::string_view token, int base = 10) {
    Integer value = 0;
    const char* const first = token.data();
    const auto [stop, error] = std::from_chars(first, first + token.size(), value, base);
    if (error != std::errc() || stop != first + token.size()) {
        throw Malformed("not an integer in range");
    }
    return value;
}

inline std::size_t parse_length(std::string_view token) {
    const int length = parse_integer<int>(token);
    if (length < 0) {
        throw Malformed("a negative length");
    }
    return static_cast<std::size_t>(length);
}

// Finite decimals only: strtod alone would take nan, inf and 0x10.
inline std::optional<double> as_float(std::string_view token) {
    if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string text(token);
    char* stop = nullptr;
    const double value = std::strtod(text.c_str(), &stop);
    return *stop == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

inline double parse_float(std::string_view token) {
    if (const auto value = as_float(token)) {
        return *value;
    }
    throw Malformed("not a finite decimal");
}

inline bool parse_bool(std::string_view token) {
    if (token != "true" && token != "false") {
        throw Malformed("neither true nor false");
    }
    return token == "true";
}

namespace detail {

inline std::uint32_t take_code_unit(std::string_view& rest) {
    if (rest.size() < 6 || !rest.starts_with("\\u")) {
        throw Malformed("an incomplete \\u escape");
    }
    const auto unit = parse_integer<std::uint32_t>(rest.substr(2, 4), 16);
    rest.remove_prefix(6);
    return unit;
}

inline std::uint32_t take_code_point(std::string_view& rest) {
    const std::uint32_t high = take_code_unit(rest);
    if (high < 0xD800 || high > 0xDFFF) {
        return high;
    }
    const std::uint32_t low = take_code_unit(rest);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        throw Malformed("an unpaired surrogate");
    }
    return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

inline void append_utf8(std::string& text, std::uint32_t point) {
    if (point < 0x80) {
        text += static_cast<char>(point);
        return;
    }
    const unsigned trailing = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> trailing) | (point >> (6 * trailing)));
    for (unsigned left = trailing; left-- > 0;) {
        text += static_cast<char>(0x80U | ((point >> (6 * left)) & 0x3FU));
    }
}

}  // namespace detail

inline std::string parse_string(std::string_view token) {
    if (token.empty()) {
        throw Malformed("the text ends early");
    }
    if (token.front() != '"') {
        return std::string(token);
    }
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    std::string text;
    std::string_view rest = token.substr(1);
    while (rest != "\"") {
        if (rest.size() < 2 || rest[0] == '"' || static_cast<unsigned char>(rest[0]) < ' ') {
            throw Malformed("not a JSON string literal");
        }
        if (rest[0] != '\\') {
            text += rest[0];
            rest.remove_prefix(1);
        } else if (const auto known = letters.find(rest[1]); known != std::string_view::npos) {
            text += meanings[known];
            rest.remove_prefix(2);
        } else {
            detail::append_utf8(text, detail::take_code_point(rest));
        }
    }
    return text;
}

inline char parse_char(std::string_view token) {
    const std::string text = parse_string(token);
    if (text.size() != 1 || static_cast<unsigned char>(text[0]) > 0x7F) {
        throw Malformed("not one ASCII character");
    }
    return text[0];
}

// Bytes past ASCII stay as they are, so that any byte string survives a round trip.
inline std::string string_token(std::string_view text) {
    const auto plain = [](char c) { return c > ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) {
        return std::string(text);
    }
    constexpr std::string_view hex = "0123456789abcdef";
    std::string token = "\"";
    for (const char c : text) {
        const unsigned byte = static_cast<unsigned char>(c);
        if (plain(c) || byte > 0x7F) {
            token += c;
        } else {
            token.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
        }
    }
    return token + '"';
}

inline std::string float_token(double value) {
    std::string token(32, '\0');
    const auto result = std::to_chars(token.data(), token.data() + token.size(), value);
    token.resize(static_cast<std::size_t>(result.ptr - token.data()));
    return token;
}

}  // namespace tromino
