#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Table = vector<vector<int>>;

// Gives each pair in turn the first day on which both are free.
Table by_first_free_day(int n) {
    Table table(n, vector<int>(n - 1, -1));
    for (int first = 0; first < n; ++first) {
        for (int second = first + 1; second < n; ++second) {
            int day = 0;
            while (table[first].at(day) != -1 || table[second].at(day) != -1) {
                ++day;
            }
            table[first][day] = second;
            table[second][day] = first;
        }
    }
    return table;
}

TEST(RoundRobinSchedule, PlansFourPlayers) {
    const Table table{{1, 2, 3}, {0, 3, 2}, {3, 0, 1}, {2, 1, 0}};
    EXPECT_EQ(reference::Solution().roundRobin(2), table);
}

TEST(RoundRobinSchedule, KeepsTheRulesForEverySize) {
    for (int k = 1; k <= 8; ++k) {
        const int n = 1 << k;
        const Table table = reference::Solution().roundRobin(k);
        ASSERT_EQ(ssize(table), n);
        for (int player = 0; player < n; ++player) {
            ASSERT_EQ(ssize(table[player]), n - 1);
            set<int> met{player};
            for (int day = 0; day < n - 1; ++day) {
                const int opponent = table[player][day];
                ASSERT_TRUE(met.insert(opponent).second) << k << ' ' << player << ' ' << day;
                ASSERT_EQ(table.at(opponent).at(day), player) << k << ' ' << day;
            }
        }
    }
}

TEST(RoundRobinSchedule, AgreesWithTakingTheFirstFreeDay) {
    for (int k = 1; k <= 6; ++k) {
        EXPECT_EQ(reference::Solution().roundRobin(k), by_first_free_day(1 << k)) << k;
    }
}

}  // namespace
