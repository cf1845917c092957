#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int by_trying_all(const string& s, int k) {
    int longest = 0;
    for (const char kept : s) {
        for (int start = 0; start < ssize(s); ++start) {
            int changes = 0;
            for (int end = start; end < ssize(s); ++end) {
                changes += s[end] == kept ? 0 : 1;
                if (changes <= k) {
                    longest = max(longest, end - start + 1);
                }
            }
        }
    }
    return longest;
}

TEST(LongestRepeatingCharacterReplacement, GivesTheKnownLengths) {
    EXPECT_EQ(reference::Solution().characterReplacement("REFERENCE", 2), 5);
    EXPECT_EQ(reference::Solution().characterReplacement("ZOO", 3), 3);
    EXPECT_EQ(reference::Solution().characterReplacement("ZOO", 0), 2);
}

TEST(LongestRepeatingCharacterReplacement, AgreesWithTryingEverySubstring) {
    mt19937 random(424);
    for (int round = 0; round < 300; ++round) {
        string s(4 + (random() % 12), 'A');
        ranges::generate(s, [&] { return "ABZ"[random() % 3]; });
        const int k = round % 5;
        ASSERT_EQ(reference::Solution().characterReplacement(s, k), by_trying_all(s, k));
    }
}

}  // namespace
