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

TEST(CartesianProduct, KeepsTheOrderOfTheLists) {
    vector<vector<int>> lists{{9, 4}, {4}, {1, 9}};
    const vector<vector<int>> selections{{9, 4, 1}, {9, 4, 9}, {4, 4, 1}, {4, 4, 9}};
    EXPECT_EQ(reference::Solution().cartesianProduct(lists), selections);
}

TEST(CartesianProduct, AgreesWithAnOdometer) {
    tromino::Random random(1);
    for (int round = 0; round < 200; ++round) {
        vector<vector<int>> lists(random.between(1, 5));
        for (vector<int>& list : lists) {
            const int length = random.between(1, 4);
            list = random.distinct(length, -3, 3);
        }
        EXPECT_EQ(reference::Solution().cartesianProduct(lists),
                  brute::Solution().cartesianProduct(lists));
    }
}

}  // namespace
