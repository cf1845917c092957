#include <gtest/gtest.h>
#include <tromino/compare.hpp>
#include <tromino/random.hpp>
#include <tromino/values.hpp>

namespace {

using namespace tromino;

bool same(std::string_view answer, std::string_view output, std::string_view shape,
          double tolerance = 0, std::size_t block = 64) {
    Tokens due(from_text(answer), block);
    Tokens got(from_text(output), block);
    return Comparer(due, got, tolerance).equal(shape);
}

TEST(Comparer, IgnoresSpacingButNotLetterCase) {
    EXPECT_TRUE(same("2 a b\n", " 2\r\na\t b", "[s"));
    EXPECT_TRUE(same("Yes 1\n", "Yes\r\n1  ", "*"));
    EXPECT_FALSE(same("Yes", "yes", "*"));
    EXPECT_FALSE(same("1 2", "12", "*"));
}

TEST(Comparer, RejectsTooLittleAndTooMuch) {
    for (const char* shape : {"*", "[i", "{i"}) {
        EXPECT_FALSE(same("2 1 2", "2 1", shape));
        EXPECT_FALSE(same("2 1 2", "2 1 2 3", shape));
        EXPECT_FALSE(same("2 1 2", "", shape));
        EXPECT_FALSE(same("2 1 2", "2000000000 1 2", shape));
    }
}

TEST(Comparer, CountsRepeatsInAnyOrder) {
    EXPECT_TRUE(same("3 a a b", "3 b a a", "{s"));
    EXPECT_FALSE(same("3 a a b", "3 b b a", "{s"));
    EXPECT_FALSE(same("1 2 a b", "1 2 b a", "{[s"));
    EXPECT_FALSE(same("2 1 a 1 b", "2 2 a b 0", "{{s"));
}

TEST(Comparer, AllowsAnAbsoluteOrRelativeErrorInFiniteDecimals) {
    EXPECT_TRUE(same("0", "0.0009", "f", 1e-3));
    EXPECT_TRUE(same("1000", "1.0009e3", "f", 1e-3));
    EXPECT_FALSE(same("1000", "1001.1", "f", 1e-3));
    for (const char* output : {"nan", "inf", "0x10", "1e999", "16f"}) {
        EXPECT_FALSE(same("16", output, "f", 1e-3)) << output;
        EXPECT_FALSE(same("16", output, "*", 1e-3)) << output;
    }
}

TEST(Comparer, BlamesAMalformedAnswerOnTheAnswer) {
    EXPECT_THROW(same("x", "1", "i"), Malformed);
    EXPECT_THROW(same("1 2", "1", "i"), Malformed);
}

// Nothing means that the answer is malformed.
std::optional<bool> outcome(const std::string& answer, const std::string& output,
                            const std::string& shape, std::size_t block) {
    try {
        return same(answer, output, shape, 1e-6, block);
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

// These run under AddressSanitizer and UBSan.
TEST(Fuzz, TheVerdictDoesNotDependOnWhereBlocksEnd) {
    const std::vector<std::string> shapes{"*", "s", "c", "f", "t", "[l", "{[s", "#b", "{t", "nsi"};
    const std::vector<std::string> pieces{
        " ",  " ",  " ",   "\n",   "0",       "1",    "2",    "-",           ".",    "e",
        "\"", "\\", "\\u", "d83d", "\\ude42", "null", "true", "99999999999", "\xff", {'\0'}};
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < 30'000; ++round) {
        std::string answer;
        for (int left = random.between(0, 8); left > 0; --left) {
            answer += random.pick(pieces);
        }
        std::string output = answer;
        const std::size_t place = random.between<std::size_t>(0, output.size());
        output.insert(place, random.pick(pieces));
        const std::string shape = random.pick(shapes);
        const std::optional<bool> verdict = outcome(answer, output, shape, 64);
        ASSERT_EQ(outcome(answer, output, shape, 1), verdict) << answer << " | " << output;
        ASSERT_NE(outcome(answer, answer, shape, 3), std::optional(false)) << answer;
        accepted += verdict.value_or(false) ? 1 : 0;
    }
    EXPECT_GT(accepted, 100);
}

TEST(Fuzz, AnyBytesSurviveWritingAndReading) {
    Random random(2);
    for (int round = 0; round < 2000; ++round) {
        Grid<std::string> grid(random.between(1, 3), std::vector<std::string>(2));
        for (auto& row : grid) {
            for (const int byte : random.ints(round % 6, 0, 255)) {
                row[round % 2] += static_cast<char>(byte);
            }
        }
        std::vector<std::string> written;
        detail::write(written, grid);
        std::string text;
        for (const std::string& token : written) {
            text += token + ' ';
        }
        Tokens tokens(from_text(text), 2);
        ASSERT_EQ(detail::read<Grid<std::string>>(tokens), grid);
        ASSERT_TRUE(tokens.at_end());
    }
}

}  // namespace
