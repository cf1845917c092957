#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

vector<int> starts_of(const string& text, const string& pattern) {
    return reference::Solution().findAll(text, pattern);
}

TEST(StringMatching, FindsMatchesThatOverlap) {
    EXPECT_EQ(starts_of("tomatomato", "tomato"), (vector{0, 4}));
    EXPECT_EQ(starts_of("zzzzyzz", "zz"), (vector{0, 1, 2, 5}));
    EXPECT_EQ(starts_of("aabaaabaaa", "aabaaa"), (vector{0, 4}));
    EXPECT_EQ(starts_of(string(50'000, 'a'), string(10'000, 'a')).size(), 40'001U);
}

TEST(StringMatching, FindsNothingInNearMisses) {
    EXPECT_TRUE(starts_of("sea", "seal").empty());
    EXPECT_TRUE(starts_of("aabaa", "aaa").empty());
}

TEST(StringMatching, AgreesWithBruteForce) {
    mt19937 random(32);
    for (int round = 0; round < 2000; ++round) {
        string text(1 + (random() % 40), 'a');
        string pattern(1 + (random() % 8), 'a');
        for (string* word : {&text, &pattern}) {
            for (char& letter : *word) {
                letter = random() % 3 == 0 ? 'b' : 'a';
            }
        }
        ASSERT_EQ(starts_of(text, pattern), brute::Solution().findAll(text, pattern));
    }
}

}  // namespace
