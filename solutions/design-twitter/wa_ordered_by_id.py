# Mistake: a larger ID is taken for a newer tweet.
class Twitter:
    def __init__(self) -> None:
        self.tweets = []
        self.followees_of = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets.append((userId, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        authors = self.followees_of[userId] | {userId}
        seen = [tweet for author, tweet in self.tweets if author in authors]
        return nlargest(10, seen)

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees_of[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees_of[followerId].discard(followeeId)
