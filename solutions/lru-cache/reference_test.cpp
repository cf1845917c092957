#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(LruCache, GivesTheKnownValues) {
    reference::LRUCache cache(2);
    cache.put(8, 15);
    cache.put(3, 25);
    cache.put(8, 0);
    cache.put(6, 45);
    EXPECT_EQ(cache.get(3), -1);
    EXPECT_EQ(cache.get(8), 0);
    cache.put(3, 55);
    EXPECT_EQ(cache.get(6), -1);
    EXPECT_EQ(cache.get(3), 55);
}

// A key is in the cache if fewer than `capacity` other keys have been used since its last use.
TEST(LruCache, AgreesWithTheTimesOfLastUse) {
    constexpr int keys = 7;
    mt19937 random(146);
    for (int round = 0; round < 100; ++round) {
        const int capacity = 1 + (round % 5);
        reference::LRUCache cache(capacity);
        vector<int> value(keys, -1);
        vector<int> used_at(keys, 0);
        for (int now = 1; now <= 50; ++now) {
            const int key = random() % keys;
            if (ranges::count_if(used_at, [&](int at) { return at > used_at[key]; }) >= capacity) {
                value[key] = -1;
            }
            if (random() % 2 == 0) {
                value[key] = now;
                cache.put(key, now);
            } else {
                ASSERT_EQ(cache.get(key), value[key]) << "round " << round;
            }
            if (value[key] != -1) {
                used_at[key] = now;
            }
        }
    }
}

}  // namespace
