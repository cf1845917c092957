#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Pairs = vector<vector<int>>;

template <class Solver>
bool finishes(int count, Pairs pairs) {
    return Solver().canFinish(count, pairs);
}

TEST(CourseSchedule, TellsCyclesFromSharedPrerequisites) {
    EXPECT_TRUE(finishes<reference::Solution>(1, {}));
    EXPECT_TRUE(finishes<reference::Solution>(4, {{0, 3}, {1, 3}, {2, 0}, {2, 1}}));
    EXPECT_FALSE(finishes<reference::Solution>(5, {{1, 0}, {2, 4}, {4, 3}, {3, 2}}));
    EXPECT_FALSE(finishes<reference::Solution>(3, {{2, 2}}));
}

TEST(CourseSchedule, AgreesWithGoingTermByTerm) {
    mt19937 random(207);
    for (int round = 0; round < 500; ++round) {
        const int count = 1 + (random() % 8);
        Pairs pairs;
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < count; ++b) {
                if (random() % (a == b ? 40 : 5) == 0) {
                    pairs.push_back({a, b});
                }
            }
        }
        ASSERT_EQ(finishes<reference::Solution>(count, pairs),
                  finishes<brute::Solution>(count, pairs));
    }
}

}  // namespace
