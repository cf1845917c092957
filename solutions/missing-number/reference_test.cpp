#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Solver>
int missing(vector<int> nums) {
    return Solver().missingNumber(nums);
}

TEST(MissingNumber, FindsEitherEndAndTheMiddle) {
    EXPECT_EQ(missing<reference::Solution>({1}), 0);
    EXPECT_EQ(missing<reference::Solution>({5, 2, 0, 1, 4}), 3);
    EXPECT_EQ(missing<reference::Solution>({2, 0, 3, 1}), 4);
}

TEST(MissingNumber, AgreesWithLookingForEach) {
    mt19937 random(268);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(2 + (random() % 30));
        iota(nums.begin(), nums.end(), 0);
        ranges::shuffle(nums, random);
        nums.pop_back();
        ASSERT_EQ(missing<reference::Solution>(nums), missing<brute::Solution>(nums));
    }
}

}  // namespace
