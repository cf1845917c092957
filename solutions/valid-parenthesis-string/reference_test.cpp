#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool is_valid(const string& s) { return reference::Solution().checkValidString(s); }

bool some_choice_balances(const string& s, int at, int depth) {
    if (depth < 0 || at == ssize(s)) {
        return depth == 0;
    }
    return (s[at] != ')' && some_choice_balances(s, at + 1, depth + 1)) ||
           (s[at] != '(' && some_choice_balances(s, at + 1, depth - 1)) ||
           (s[at] == '*' && some_choice_balances(s, at + 1, depth));
}

TEST(ValidParenthesisString, GivesTheKnownValues) {
    EXPECT_TRUE(is_valid("*)((*)"));
    EXPECT_FALSE(is_valid("**(()"));
    EXPECT_TRUE(is_valid("()*"));
}

TEST(ValidParenthesisString, AgreesWithTryingEveryChoice) {
    mt19937 random(678);
    for (int round = 0; round < 500; ++round) {
        string s(1 + (random() % 12), '*');
        ranges::generate(s, [&] { return "()*"[random() % 3]; });
        ASSERT_EQ(is_valid(s), some_choice_balances(s, 0, 0)) << s;
    }
}

}  // namespace
