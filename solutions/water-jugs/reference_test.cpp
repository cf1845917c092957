#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(WaterJugs, FindsTheKnownPlans) {
    EXPECT_EQ(reference::Solution().measureWater(3, 5, 4),
              (vector<vector<int>>{{0, 0}, {0, 5}, {3, 2}, {0, 2}, {2, 0}, {2, 5}, {3, 4}}));
    EXPECT_EQ(reference::Solution().measureWater(3, 5, 5), (vector<vector<int>>{{0, 0}, {0, 5}}));
    // Each litre takes a filling and a pour.
    EXPECT_EQ(reference::Solution().measureWater(1, 300, 150).size(), 301U);
}

TEST(WaterJugs, MeasuresTheMultiplesOfTheCommonDivisorThatFit) {
    for (int a = 1; a <= 9; ++a) {
        for (int b = 1; b <= 9; ++b) {
            for (int target = 1; target <= 10; ++target) {
                EXPECT_EQ(reference::Solution().measureWater(a, b, target).empty(),
                          target > max(a, b) || target % gcd(a, b) != 0)
                    << a << ' ' << b << ' ' << target;
            }
        }
    }
}

TEST(WaterJugs, IsAsShortAsLayerByLayer) {
    tromino::Random random(28);
    for (int round = 0; round < 150; ++round) {
        const int a = random.between(1, 10);
        const int b = random.between(1, 10);
        const int target = random.between(1, max(a, b));
        EXPECT_EQ(reference::Solution().measureWater(a, b, target).size(),
                  brute::Solution().measureWater(a, b, target).size())
            << a << ' ' << b << ' ' << target;
    }
}

}  // namespace
