#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(FindMedianFromDataStream, GivesTheKnownMedians) {
    const vector<pair<int, double>> steps{{9, 9}, {-2, 3.5}, {4, 4}, {-7, 1}, {-7, -2}, {-3, -2.5}};
    reference::MedianFinder finder;
    for (const auto& [num, median] : steps) {
        finder.addNum(num);
        EXPECT_DOUBLE_EQ(finder.findMedian(), median) << "after " << num;
    }
}

TEST(FindMedianFromDataStream, AgreesWithASortedArray) {
    mt19937 random(295);
    for (int round = 0; round < 100; ++round) {
        const int reach = round % 2 == 0 ? 3 : 100'000;
        reference::MedianFinder heaps;
        brute::MedianFinder sorted;
        for (int step = 0; step < 40; ++step) {
            const int num = static_cast<int>(random() % ((2 * reach) + 1)) - reach;
            heaps.addNum(num);
            sorted.addNum(num);
            ASSERT_DOUBLE_EQ(heaps.findMedian(), sorted.findMedian()) << "round " << round;
        }
    }
}

}  // namespace
