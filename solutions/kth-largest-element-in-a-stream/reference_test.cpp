#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(KthLargestElementInAStream, GivesTheKnownValues) {
    vector nums{4, -2};
    reference::KthLargest stream(3, nums);
    EXPECT_EQ(stream.add(-7), -7);
    EXPECT_EQ(stream.add(0), -2);
    EXPECT_EQ(stream.add(4), 0);
    EXPECT_EQ(stream.add(4), 4);
}

TEST(KthLargestElementInAStream, AgreesWithSorting) {
    mt19937 random(703);
    uniform_int_distribution number(-9, 9);
    for (int round = 0; round < 100; ++round) {
        vector<int> numbers(random() % 10);
        ranges::generate(numbers, [&] { return number(random); });
        const int k = 1 + (random() % (numbers.size() + 1));
        reference::KthLargest stream(k, numbers);
        for (int step = 0; step < 15; ++step) {
            const int value = number(random);
            numbers.push_back(value);
            ranges::sort(numbers, greater{});
            ASSERT_EQ(stream.add(value), numbers[k - 1]) << "round " << round;
        }
    }
}

}  // namespace
