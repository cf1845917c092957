# Idea: each author's tweets are sorted by time, so a heap merges them from the newest, up to ten.
# Time O(f log f) for a feed with f authors and O(1) for the other calls, space O(calls).
FEED_SIZE = 10


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets_of = defaultdict(list)
        self.followees_of = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets_of[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        authors = self.followees_of[userId] | {userId}
        heap = []
        for author in authors:
            if tweets := self.tweets_of[author]:
                heappush(heap, (-tweets[-1][0], author, len(tweets) - 1))
        feed = []
        while heap and len(feed) < FEED_SIZE:
            _, author, index = heappop(heap)
            tweets = self.tweets_of[author]
            feed.append(tweets[index][1])
            if index > 0:
                heappush(heap, (-tweets[index - 1][0], author, index - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees_of[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees_of[followerId].discard(followeeId)
