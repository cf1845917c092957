#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int common(const string& first, const string& second) { return reference::Solution().longestCommonSubsequence(first, second); }

int every_subsequence(string_view first, string_view second) {
    int best = 0;
    for (size_t i = 0; i < first.size(); ++i) {
        if (const size_t place = second.find(first[i]); place != string_view::npos) {
            best = max(best, 1 + every_subsequence(first.substr(i + 1), second.substr(place + 1)));
        }
    }
    return best;
}

TEST(LongestCommonSubsequence, GivesTheKnownValues) {
EXPECT_EQ(common("planets", "palette"), 4);
EXPECT_EQ(common("flow", "wolf"), 1);
EXPECT_EQ(common("sun", "cold"), 0);
}

TEST(LongestCommonSubsequence, AgreesWithTryingEverySubsequence) {
mt19937 random(1143);
const auto text = [&] {
    string letters(1 + (random() % 10), ' ');
    ranges::generate(letters, [&] { return "abc"[random() % 3]; });
    return letters;
};
for (int round = 0; round < 300; ++round) {
    const string first = text();
    const string second = text();
    ASSERT_EQ(common(first, second), every_subsequence(first, second)) << first << ' ' << second;
}
}

}  // namespace
