#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool holds_some_permutation(string s1, const string& s2) {
    ranges::sort(s1);
    do {
        if (s2.find(s1) != string::npos) {
            return true;
        }
    } while (ranges::next_permutation(s1).found);
    return false;
}

TEST(PermutationInString, GivesTheKnownValues) {
    EXPECT_TRUE(reference::Solution().checkInclusion("team", "inmates"));
    EXPECT_TRUE(reference::Solution().checkInclusion("az", "wza"));
    EXPECT_FALSE(reference::Solution().checkInclusion("moo", "common"));
    EXPECT_FALSE(reference::Solution().checkInclusion("qq", "q"));
}

TEST(PermutationInString, AgreesWithASearchForEachPermutation) {
    mt19937 random(567);
    for (int round = 0; round < 500; ++round) {
        string s1(1 + (random() % 5), ' ');
        string s2(1 + (random() % 12), ' ');
        const auto letter = [&] { return "abz"[random() % 3]; };
        ranges::generate(s1, letter);
        ranges::generate(s2, letter);
        ASSERT_EQ(reference::Solution().checkInclusion(s1, s2), holds_some_permutation(s1, s2))
            << s1 << ' ' << s2;
    }
}

}  // namespace
