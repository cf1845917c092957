#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> rotated(vector<int> nums, int k) {
    reference::Solution().rotate(nums, k);
    return nums;
}

TEST(RotateArray, GivesTheKnownValues) {
    EXPECT_EQ(rotated({8, -5, 0, 6, 4}, 2), (vector{6, 4, 8, -5, 0}));
    EXPECT_EQ(rotated({30, 10, 20}, 7), (vector{20, 30, 10}));
    EXPECT_EQ(rotated({4, 7}, 0), (vector{4, 7}));
    EXPECT_EQ(rotated({5}, 100'000), (vector{5}));
}

TEST(RotateArray, AgreesWithSingleSteps) {
    mt19937 random(189);
    for (int length = 1; length <= 20; ++length) {
        vector<int> nums(length);
        ranges::generate(nums, [&] { return uniform_int_distribution(-99, 99)(random); });
        vector<int> stepped = nums;
        for (int k = 0; k <= 3 * length; ++k) {
            ASSERT_EQ(rotated(nums, k), stepped) << k;
            const int last = stepped.back();
            stepped.pop_back();
            stepped.insert(stepped.begin(), last);
        }
    }
}

}  // namespace
