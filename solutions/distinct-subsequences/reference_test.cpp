#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int ways(const string& s, const string& t) { return reference::Solution().numDistinct(s, t); }

int every_choice(const string& s, const string& t) {
    int found = 0;
    for (unsigned chosen = 0; chosen < 1U << s.size(); ++chosen) {
        string letters;
        for (size_t i = 0; i < s.size(); ++i) {
            if (((chosen >> i) & 1U) != 0) {
                letters += s[i];
            }
        }
        found += letters == t ? 1 : 0;
    }
    return found;
}

TEST(DistinctSubsequences, GivesTheKnownValues) {
    EXPECT_EQ(ways("cocoa", "coa"), 3);
    EXPECT_EQ(ways("zzzz", "zz"), 6);
    EXPECT_EQ(ways("Noon", "no"), 0);
    EXPECT_EQ(ways(string(33, 'a'), string(16, 'a')), 1'166'803'110);
}

TEST(DistinctSubsequences, IsRightWhenUnusedCountsPass64Bits) {
    EXPECT_EQ(ways(string(100, 'a'), string(99, 'a')), 100);
}

TEST(DistinctSubsequences, AgreesWithTryingEveryChoice) {
    mt19937 random(115);
    const auto text = [&](unsigned most) {
        string letters(1 + (random() % most), ' ');
        ranges::generate(letters, [&] { return "aA"[random() % 2]; });
        return letters;
    };
    for (int round = 0; round < 300; ++round) {
        const string s = text(9);
        const string t = text(4);
        ASSERT_EQ(ways(s, t), every_choice(s, t)) << s << ' ' << t;
    }
}

}  // namespace
