// Idea: each author's tweets are sorted by time, so a heap merges them from the newest, up to ten.
// Time O(f log f) for a feed with f authors and O(1) for the other calls, space O(calls).
class Twitter {
public:
    void postTweet(int userId, int tweetId) { tweets_of[userId].push_back({++clock, tweetId}); }

    vector<int> getNewsFeed(int userId) {
        vector<int> authors(followees_of[userId].begin(), followees_of[userId].end());
        authors.push_back(userId);
        priority_queue<tuple<int, int, int>> heap;
        for (const int author : authors) {
            if (const auto& tweets = tweets_of[author]; !tweets.empty()) {
                heap.emplace(tweets.back().time, author, ssize(tweets) - 1);
            }
        }
        vector<int> feed;
        while (!heap.empty() && ssize(feed) < feed_size) {
            const auto [time, author, index] = heap.top();
            heap.pop();
            const auto& tweets = tweets_of[author];
            feed.push_back(tweets[index].id);
            if (index > 0) {
                heap.emplace(tweets[index - 1].time, author, index - 1);
            }
        }
        return feed;
    }

    void follow(int followerId, int followeeId) { followees_of[followerId].insert(followeeId); }

    void unfollow(int followerId, int followeeId) { followees_of[followerId].erase(followeeId); }

private:
    static constexpr int feed_size = 10;

    struct Tweet {
        int time;
        int id;
    };

    int clock = 0;
    unordered_map<int, vector<Tweet>> tweets_of;
    unordered_map<int, unordered_set<int>> followees_of;
};
