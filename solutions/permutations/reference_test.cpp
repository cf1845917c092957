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

TEST(Permutations, FindsFactoriallyMany) {
    vector<int> nums;
    for (const size_t count : {1, 2, 6, 24, 120, 720}) {
        nums.push_back(-static_cast<int>(nums.size()));
        EXPECT_EQ(reference::Solution().permute(nums).size(), count);
    }
}

TEST(Permutations, AgreesWithTheStandardLibrary) {
    tromino::Random random(3);
    for (int round = 0; round < 50; ++round) {
        const int length = random.between(1, 6);
        vector<int> nums = random.distinct(length, -10, 10);
        auto orders = reference::Solution().permute(nums);
        ranges::sort(orders);
        EXPECT_EQ(orders, brute::Solution().permute(nums));
    }
}

}  // namespace
