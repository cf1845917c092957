#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int from_every_start(const string& s) {
    int best = 0;
    for (int start = 0; start < ssize(s); ++start) {
        int depth = 0;
        for (int end = start; end < ssize(s) && depth >= 0; ++end) {
            depth += s[end] == '(' ? 1 : -1;
            if (depth == 0) {
                best = max(best, end - start + 1);
            }
        }
    }
    return best;
}

TEST(LongestValidParentheses, GivesTheKnownValues) {
    EXPECT_EQ(reference::Solution().longestValidParentheses("((())()"), 6);
    EXPECT_EQ(reference::Solution().longestValidParentheses("())(())"), 4);
    EXPECT_EQ(reference::Solution().longestValidParentheses(""), 0);
}

TEST(LongestValidParentheses, AgreesWithAScanFromEveryStart) {
    mt19937 random(32);
    for (int round = 0; round < 500; ++round) {
        string s(random() % 25, '(');
        ranges::generate(s, [&] { return random() % 2 == 0 ? '(' : ')'; });
        ASSERT_EQ(reference::Solution().longestValidParentheses(s), from_every_start(s)) << s;
    }
}

}  // namespace
