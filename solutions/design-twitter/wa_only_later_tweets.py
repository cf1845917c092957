# Mistake: a tweet reaches only those who follow its author at the time when it is posted.
class Twitter:
    def __init__(self) -> None:
        self.inbox_of = defaultdict(list)
        self.followers_of = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        for reader in self.followers_of[userId] | {userId}:
            self.inbox_of[reader].append((userId, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        return [tweet for _, tweet in reversed(self.inbox_of[userId][-10:])]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followers_of[followeeId].add(followerId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followers_of[followeeId].discard(followerId)
        inbox = self.inbox_of[followerId]
        inbox[:] = [(author, tweet) for author, tweet in inbox if author != followeeId]
