#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

int counted(const string& s) { return reference::Solution().countSubstrings(s); }

TEST(PalindromicSubstrings, GivesTheKnownValues) {
EXPECT_EQ(counted("noon"), 6);
EXPECT_EQ(counted("banana"), 10);
EXPECT_EQ(counted(string(1000, 'z')), 500'500);
}

TEST(PalindromicSubstrings, AgreesWithTestingEverySubstring) {
mt19937 random(647);
for (int round = 0; round < 300; ++round) {
    string s(1 + (random() % 14), ' ');
    ranges::generate(s, [&] { return "abc"[random() % 3]; });
    ASSERT_EQ(counted(s), brute::Solution().countSubstrings(s)) << s;
}
}

}  // namespace
