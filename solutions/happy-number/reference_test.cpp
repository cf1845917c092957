#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool reaches_one(int n) {
    set<int> seen;
    while (seen.insert(n).second) {
        const string digits = to_string(n);
        n = 0;
        for (const char digit : digits) {
            n += (digit - '0') * (digit - '0');
        }
    }
    return seen.contains(1);
}

TEST(HappyNumber, GivesTheKnownValues) {
    for (const int n : {1, 7, 10, 44, 78999, 1000000000}) {
        EXPECT_TRUE(reference::Solution().isHappy(n)) << n;
    }
    for (const int n : {4, 11, 85, INT_MAX}) {
        EXPECT_FALSE(reference::Solution().isHappy(n)) << n;
    }
}

TEST(HappyNumber, AgreesWithRememberingEachNumber) {
    mt19937 random(202);
    for (int round = 1; round <= 810; ++round) {
        for (const int n : {round, uniform_int_distribution(1, INT_MAX)(random)}) {
            ASSERT_EQ(reference::Solution().isHappy(n), reaches_one(n)) << n;
        }
    }
}

}  // namespace
