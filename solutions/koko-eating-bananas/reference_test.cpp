#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int lowest_speed(vector<int> piles, int h) {
    return reference::Solution().minEatingSpeed(piles, h);
}

int hours_by_eating(const vector<int>& piles, int speed) {
    int hours = 0;
    for (const int pile : piles) {
        for (int left = pile; left > 0; left -= speed) {
            ++hours;
        }
    }
    return hours;
}

TEST(KokoEatingBananas, GivesTheKnownSpeeds) {
    constexpr int billion = 1'000'000'000;
    EXPECT_EQ(lowest_speed({10, 4, 17}, 6), 6);
    EXPECT_EQ(lowest_speed({2, 25, 8}, 3), 25);
    EXPECT_EQ(lowest_speed({1}, billion), 1);
    EXPECT_EQ(lowest_speed({billion}, 1), billion);
    EXPECT_EQ(lowest_speed({billion, billion, billion / 2}, billion), 3);
}

TEST(KokoEatingBananas, AgreesWithEatingHourByHour) {
    mt19937 random(875);
    for (int round = 0; round < 500; ++round) {
        vector<int> piles(1 + (random() % 6));
        ranges::generate(piles, [&] { return uniform_int_distribution(1, 30)(random); });
        const int h = ssize(piles) + uniform_int_distribution(0, 25)(random);
        int speed = 1;
        while (hours_by_eating(piles, speed) > h) {
            ++speed;
        }
        ASSERT_EQ(lowest_speed(piles, h), speed);
    }
}

}  // namespace
