#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

multiset<size_t> plan_lengths(int monks, int monsters, int capacity) {
    multiset<size_t> lengths;
    for (const auto& plan : reference::Solution().riverCrossings(monks, monsters, capacity)) {
        lengths.insert(plan.size());
    }
    return lengths;
}

TEST(RiverCrossing, FindsTheKnownPlans) {
    EXPECT_EQ(plan_lengths(3, 3, 2), (multiset<size_t>{11, 11, 11, 11}));
    EXPECT_TRUE(plan_lengths(4, 4, 2).empty());
    const multiset<size_t> lengths = plan_lengths(3, 2, 2);
    ASSERT_EQ(lengths.size(), 16U);
    EXPECT_LT(*lengths.begin(), *lengths.rbegin());
}

TEST(RiverCrossing, AgreesWithGrowingPaths) {
    for (int monks = 1; monks <= 4; ++monks) {
        for (int monsters = 1; monsters <= monks; ++monsters) {
            for (int capacity = 2; capacity <= (monks < 4 ? 3 : 2); ++capacity) {
                auto found = reference::Solution().riverCrossings(monks, monsters, capacity);
                auto expected = brute::Solution().riverCrossings(monks, monsters, capacity);
                ranges::sort(found);
                ranges::sort(expected);
                EXPECT_EQ(found, expected) << monks << ' ' << monsters << ' ' << capacity;
            }
        }
    }
}

}  // namespace
