// Mistake: every feed puts all the tweets that the user can see in order, to use only ten.
class Twitter {
public:
    void postTweet(int userId, int tweetId) { tweets_of[userId].emplace_back(++clock, tweetId); }

    vector<int> getNewsFeed(int userId) {
        map<int, int, greater<>> seen(tweets_of[userId].begin(), tweets_of[userId].end());
        for (const int author : followees_of[userId]) {
            seen.insert(tweets_of[author].begin(), tweets_of[author].end());
        }
        vector<int> feed;
        for (auto next = seen.begin(); next != seen.end() && feed.size() < 10; ++next) {
            feed.push_back(next->second);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) { followees_of[followerId].insert(followeeId); }

    void unfollow(int followerId, int followeeId) { followees_of[followerId].erase(followeeId); }

private:
    int clock = 0;
    unordered_map<int, vector<pair<int, int>>> tweets_of;
    unordered_map<int, unordered_set<int>> followees_of;
};
