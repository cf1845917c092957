#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

long long partitions(int n) { return reference::Solution().countPartitions(n); }

// Chooses the parts from the smallest to the largest. One partition ends with all that is left.
long long by_visiting_each(int left, int smallest) {
    long long found = 1;
    for (int part = smallest; 2 * part <= left; ++part) {
        found += by_visiting_each(left - part, part);
    }
    return found;
}

TEST(IntegerPartitions, GivesTheKnownValues) {
    EXPECT_EQ(partitions(1), 1);
    EXPECT_EQ(partitions(6), 11);
    EXPECT_EQ(partitions(100), 190'569'292);
    EXPECT_EQ(partitions(200), 3'972'999'029'388);
}

TEST(IntegerPartitions, PassesThirtyTwoBitsWhereTheCasesExpect) {
    EXPECT_LE(partitions(121), INT_MAX);
    EXPECT_GT(partitions(122), INT_MAX);
    EXPECT_LE(partitions(127), UINT_MAX);
    EXPECT_GT(partitions(128), UINT_MAX);
}

TEST(IntegerPartitions, KeepsRamanujansCongruences) {
    for (const auto& [modulus, first] : {pair(5, 4), pair(7, 5), pair(11, 6)}) {
        for (int n = first; n <= 250; n += modulus) {
            EXPECT_EQ(partitions(n) % modulus, 0) << n;
        }
    }
}

TEST(IntegerPartitions, AgreesWithVisitingEveryPartition) {
    for (int n = 1; n <= 50; ++n) {
        EXPECT_EQ(partitions(n), by_visiting_each(n, 1)) << n;
    }
}

}  // namespace
