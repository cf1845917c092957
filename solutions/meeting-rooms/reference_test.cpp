#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Meetings = vector<vector<int>>;

template <class Solver>
bool attends(Meetings meetings) {
    return Solver().canAttendMeetings(meetings);
}

TEST(MeetingRooms, AllowsTouchingButNoOverlap) {
    EXPECT_TRUE(attends<reference::Solution>({}));
    EXPECT_TRUE(attends<reference::Solution>({{14, 16}, {9, 11}, {11, 12}}));
    EXPECT_FALSE(attends<reference::Solution>({{8, 13}, {17, 18}, {12, 14}}));
}

TEST(MeetingRooms, AgreesWithComparingEveryPair) {
    mt19937 random(252);
    for (int round = 0; round < 500; ++round) {
        Meetings meetings(random() % 7);
        for (vector<int>& meeting : meetings) {
            const int start = random() % 20;
            const int length = 1 + (random() % 4);
            meeting = {start, start + length};
        }
        ASSERT_EQ(attends<reference::Solution>(meetings), attends<brute::Solution>(meetings));
    }
}

}  // namespace
