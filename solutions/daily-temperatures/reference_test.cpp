#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> waits(vector<int> temperatures) {
    return reference::Solution().dailyTemperatures(temperatures);
}

TEST(DailyTemperatures, GivesTheKnownValues) {
    EXPECT_EQ(waits({54, 48, 51, 57, 49, 63}), (vector{3, 1, 1, 2, 1, 0}));
    EXPECT_EQ(waits({80, 80, 85, 85, 41}), (vector{2, 1, 0, 0, 0}));
    EXPECT_EQ(waits({30}), (vector{0}));
}

TEST(DailyTemperatures, AgreesWithASearchFromEachDay) {
    mt19937 random(739);
    for (int round = 0; round < 300; ++round) {
        vector<int> days(1 + (random() % 20));
        ranges::generate(days, [&] { return uniform_int_distribution(30, 36)(random); });
        vector<int> expected;
        for (auto day = days.begin(); day != days.end(); ++day) {
            const auto warmer = find_if(day, days.end(), [&](int later) { return later > *day; });
            expected.push_back(warmer == days.end() ? 0 : warmer - day);
        }
        ASSERT_EQ(waits(days), expected);
    }
}

}  // namespace
