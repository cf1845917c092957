#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(DesignTwitter, GivesTheKnownValues) {
    reference::Twitter twitter;
    twitter.postTweet(8, 40);
    twitter.postTweet(3, 90);
    twitter.postTweet(8, 15);
    twitter.follow(3, 8);
    twitter.follow(3, 8);
    EXPECT_EQ(twitter.getNewsFeed(3), (vector{15, 90, 40}));
    EXPECT_EQ(twitter.getNewsFeed(8), (vector{15, 40}));
    twitter.unfollow(3, 8);
    EXPECT_EQ(twitter.getNewsFeed(3), (vector{90}));
    EXPECT_TRUE(twitter.getNewsFeed(1).empty());
}

TEST(DesignTwitter, AgreesWithAScanOfAllTweets) {
    constexpr int users = 4;
    mt19937 random(355);
    for (int round = 0; round < 30; ++round) {
        reference::Twitter twitter;
        deque<pair<int, int>> newest_first;
        set<pair<int, int>> follows;
        for (int step = 0; step < 60; ++step) {
            const int user = 1 + (random() % users);
            const int other = 1 + (random() % users);
            if (user == other || random() % 3 == 0) {
                const int id = (step * 37) % 61;
                twitter.postTweet(user, id);
                newest_first.emplace_front(user, id);
            } else if (random() % 3 == 0) {
                twitter.unfollow(user, other);
                follows.erase({user, other});
            } else {
                twitter.follow(user, other);
                follows.emplace(user, other);
            }
            vector<int> feed;
            for (const auto& [author, id] : newest_first) {
                if (feed.size() < 10 && (author == user || follows.contains({user, author}))) {
                    feed.push_back(id);
                }
            }
            ASSERT_EQ(twitter.getNewsFeed(user), feed) << "round " << round;
        }
    }
}

}  // namespace
