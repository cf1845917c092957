#include <gtest/gtest.h>
#include <tromino/random.hpp>

#include <algorithm>
#include <climits>
#include <map>

namespace {

using tromino::Random;

TEST(Random, IsSplitMix64) {
    Random random(1234567);
    EXPECT_EQ(random.bits(), 6457827717110365317U);
    EXPECT_EQ(random.bits(), 3203168211198807973U);
    EXPECT_EQ(random.bits(), 9817491932198370423U);
}

// tests/cases/test_bounds.py holds the same values.
TEST(Random, MatchesThePythonTwin) {
    Random random(7);
    EXPECT_EQ(random.ints(4, -5, 5), (std::vector{-3, -5, -5, -5}));
    EXPECT_EQ(random.distinct(4, 1, 9), (std::vector{4, 8, 7, 5}));
}

TEST(Random, ShufflesEvenly) {
    Random random(1);
    std::map<std::string, int> counts;
    for (int round = 0; round < 6000; ++round) {
        std::string letters = "abc";
        random.shuffle(letters);
        ++counts[letters];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (const auto& [order, count] : counts) {
        EXPECT_NEAR(count, 1000, 120) << order;
    }
}

TEST(Random, SpansTheWholeOfAType) {
    Random random(2);
    int negative = 0;
    for (int round = 0; round < 1000; ++round) {
        negative += random.between(LLONG_MIN, LLONG_MAX) < 0 ? 1 : 0;
    }
    EXPECT_NEAR(negative, 500, 80);
}

}  // namespace
