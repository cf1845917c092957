#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(TimeBasedKeyValueStore, GivesTheKnownValues) {
    reference::TimeMap store;
    store.set("sky", "blue", 3);
    store.set("sky", "grey", 8);
    EXPECT_EQ(store.get("sky", 2), "");
    EXPECT_EQ(store.get("sky", 7), "blue");
    EXPECT_EQ(store.get("sky", 8), "grey");
    EXPECT_EQ(store.get("sky", 20), "grey");
    EXPECT_EQ(store.get("sea", 20), "");
}

TEST(TimeBasedKeyValueStore, AgreesWithATableOfEveryTime) {
    constexpr int last_time = 30;
    mt19937 random(981);
    for (int round = 0; round < 100; ++round) {
        reference::TimeMap store;
        vector value_at(3, vector<string>(last_time + 1));
        for (int now = 1; now <= last_time; ++now) {
            const int changed = random() % 3;
            store.set(to_string(changed), to_string(now), now);
            fill(value_at[changed].begin() + now, value_at[changed].end(), to_string(now));
            const int key = random() % 3;
            const int time = 1 + (random() % last_time);
            ASSERT_EQ(store.get(to_string(key), time), value_at[key][time]) << "round " << round;
        }
    }
}

}  // namespace
