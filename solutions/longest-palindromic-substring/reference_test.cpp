#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// Both solutions return the leftmost of the longest, so their results compare directly.
string longest(const string& s) { return reference::Solution().longestPalindrome(s); }

TEST(LongestPalindromicSubstring, GivesTheKnownValues) {
EXPECT_EQ(longest("afternoons"), "noon");
EXPECT_EQ(longest("Level"), "eve");
EXPECT_EQ(longest("abcxycba"), "a");
}

TEST(LongestPalindromicSubstring, AgreesWithTestingEverySubstring) {
mt19937 random(5);
for (int round = 0; round < 300; ++round) {
    string s(1 + (random() % 14), ' ');
    ranges::generate(s, [&] { return "abA"[random() % 3]; });
    ASSERT_EQ(longest(s), brute::Solution().longestPalindrome(s)) << s;
}
}

}  // namespace
