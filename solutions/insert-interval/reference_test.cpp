#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Intervals = vector<vector<int>>;

template <class Solver>
Intervals inserted(Intervals intervals, vector<int> added) {
    return Solver().insert(intervals, added);
}

TEST(InsertInterval, GivesTheKnownLists) {
    EXPECT_EQ(inserted<reference::Solution>({}, {4, 4}), (Intervals{{4, 4}}));
    EXPECT_EQ(inserted<reference::Solution>({{2, 3}}, {4, 6}), (Intervals{{2, 3}, {4, 6}}));
    EXPECT_EQ(inserted<reference::Solution>({{0, 2}, {5, 8}, {11, 14}, {20, 21}}, {7, 11}),
              (Intervals{{0, 2}, {5, 14}, {20, 21}}));
}

TEST(InsertInterval, AgreesWithSortingAgain) {
    mt19937 random(57);
    for (int round = 0; round < 500; ++round) {
        Intervals intervals(random() % 6);
        int end = 0;
        for (vector<int>& interval : intervals) {
            const int start = end + 1 + (random() % 3);
            end = start + (random() % 3);
            interval = {start, end};
        }
        vector<int> added(2);
        ranges::generate(added, [&] { return random() % (end + 3); });
        ranges::sort(added);
        ASSERT_EQ(inserted<reference::Solution>(intervals, added),
                  inserted<brute::Solution>(intervals, added));
    }
}

}  // namespace
