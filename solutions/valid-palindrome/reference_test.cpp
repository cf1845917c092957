#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(ValidPalindrome, GivesTheKnownAnswers) {
    EXPECT_TRUE(reference::Solution().isPalindrome("No lemon, no melon!"));
    EXPECT_TRUE(reference::Solution().isPalindrome("?_!"));
    EXPECT_FALSE(reference::Solution().isPalindrome("Level 7"));
    EXPECT_FALSE(reference::Solution().isPalindrome("1Q"));
}

TEST(ValidPalindrome, AgreesWithReversingACleanedCopy) {
    const vector<pair<string, string>> cleaned{{"q", "q"}, {"Q", "q"}, {"1", "1"},
                                               {"z", "z"}, {"_", ""},  {" ", ""}};
    mt19937 random(125);
    for (int round = 0; round < 500; ++round) {
        string s;
        string kept;
        for (int i = 0; i <= round % 8; ++i) {
            const auto& [before, after] = cleaned[random() % cleaned.size()];
            s += before;
            kept += after;
        }
        ASSERT_EQ(reference::Solution().isPalindrome(s), kept == string(kept.rbegin(), kept.rend()));
    }
}

}  // namespace
