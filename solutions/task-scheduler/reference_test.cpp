#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int least_slots(const string& letters, int n) {
    vector<char> tasks(letters.begin(), letters.end());
    return reference::Solution().leastInterval(tasks, n);
}

int best_of_all_orders(string letters, int n) {
    ranges::sort(letters);
    int best = INT_MAX;
    do {
        array<int, 26> ready_at{};
        int time = 0;
        for (const char letter : letters) {
            time = max(time + 1, ready_at[letter - 'A']);
            ready_at[letter - 'A'] = time + n + 1;
        }
        best = min(best, time);
    } while (next_permutation(letters.begin(), letters.end()));
    return best;
}

TEST(TaskScheduler, GivesTheKnownLengths) {
    EXPECT_EQ(least_slots("PQQRQP", 3), 9);
    EXPECT_EQ(least_slots("XXYZW", 2), 5);
    EXPECT_EQ(least_slots("Z", 100), 1);
    EXPECT_EQ(least_slots(string(10000, 'A'), 100), 1009900);
}

TEST(TaskScheduler, AgreesWithTryingEveryOrder) {
    mt19937 random(621);
    for (int round = 0; round < 200; ++round) {
        string letters(1 + (random() % 8), ' ');
        ranges::generate(letters, [&] { return "ABCZ"[random() % 4]; });
        const int n = random() % 5;
        ASSERT_EQ(least_slots(letters, n), best_of_all_orders(letters, n));
    }
}

}  // namespace
