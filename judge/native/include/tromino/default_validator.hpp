// The default output validator of the ICPC problem package format, as version 2025-09 defines it.
#pragma once

#include <tromino/tokens.hpp>

namespace tromino {

struct Flags {
    bool case_sensitive = false;
    bool space_change_sensitive = false;
    // Negative if not set.
    double absolute_tolerance = -1;
    double relative_tolerance = -1;
};

// Where the token or the whitespace that differs starts, in each text.
struct Difference {
    std::size_t answer = 0;
    std::size_t output = 0;
};

// Decimal notation only: the format counts inf, nan and hexadecimal as words.
inline std::optional<double> decimal_value(std::string_view token) {
    if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string text(token);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

inline bool tokens_agree(std::string_view expected, std::string_view got, const Flags& flags) {
    if (expected == got) {
        return true;
    }
    const bool tolerant = flags.absolute_tolerance >= 0 || flags.relative_tolerance >= 0;
    if (const auto number = tolerant ? decimal_value(expected) : std::nullopt) {
        const auto other = decimal_value(got);
        if (!other) {
            return false;
        }
        const double error = std::abs(*other - *number);
        return error <= flags.absolute_tolerance ||
               (flags.relative_tolerance >= 0 &&
                error <= flags.relative_tolerance * std::abs(*number));
    }
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return !flags.case_sensitive && std::ranges::equal(expected, got, {}, lower, lower);
}

inline std::optional<Difference> first_difference(std::string_view answer, std::string_view output,
                                                  const Flags& flags) {
    const auto take = [](std::string_view text, std::size_t& place, bool spaces) {
        const std::size_t start = place;
        while (place < text.size() && is_space(text[place]) == spaces) {
            ++place;
        }
        return text.substr(start, place - start);
    };
    Difference next;
    for (bool spaces = true; next.answer < answer.size() || next.output < output.size();
         spaces = !spaces) {
        const Difference start = next;
        const std::string_view expected = take(answer, next.answer, spaces);
        const std::string_view got = take(output, next.output, spaces);
        if (spaces ? flags.space_change_sensitive && expected != got
                   : !tokens_agree(expected, got, flags)) {
            return start;
        }
    }
    return std::nullopt;
}

}  // namespace tromino
