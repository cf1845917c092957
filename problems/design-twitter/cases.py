from collections.abc import Iterable

from tromino import Cases, Random, bilingual, require

Call = tuple[str] | tuple[str, int] | tuple[str, int, int]

NEW: Call = ("Twitter",)


def feeds(users: Iterable[int]) -> list[Call]:
    return [("getNewsFeed", user) for user in users]


def follows(reader: int, authors: Iterable[int]) -> list[Call]:
    return [("follow", reader, author) for author in authors]


def posts(random: Random, authors: list[int]) -> list[Call]:
    """One tweet for each entry. The IDs start from 0, and are in no order."""
    ids = random.shuffle(list(range(len(authors))))
    return [("postTweet", *tweet) for tweet in zip(authors, ids, strict=True)]


def mixed(random: Random, users: list[int], count: int) -> list[Call]:
    """Calls of every kind, and then the feeds of the first users."""
    calls, ids = [NEW], random.shuffle(list(range(count)))
    for _ in range(count):
        user, other = (users[at] for at in random.distinct(2, 0, len(users) - 1))
        kind = random.pick(["postTweet"] * 3 + ["follow"] * 2 + ["unfollow", "getNewsFeed"])
        if kind == "getNewsFeed":
            calls.append((kind, user))
        else:
            calls.append((kind, user, ids.pop() if kind == "postTweet" else other))
    return calls + feeds(users[:3])


def define(cases: Cases) -> None:
    max_calls, max_user, max_id = cases.high("calls"), cases.high("userId"), cases.high("tweetId")

    # Each method meets users who have not appeared before.
    @cases.family("strangers", 5)
    def strangers(random: Random, index: int) -> list[Call]:
        inputs: list[list[Call]] = [
            feeds([1]),
            [("unfollow", 1, max_user), ("unfollow", max_user, 1), *feeds([1, max_user])],
            [("follow", max_user, 1), *feeds([1, max_user])],
            [("postTweet", max_user, 0), ("follow", 1, max_user), *feeds([1, 2, max_user])],
            [("postTweet", 1, max_id), ("follow", 1, 2), ("unfollow", 1, 3), *feeds([1])],
        ]
        return [NEW, *inputs[index]]

    # Following goes one way, does not pass along a chain, and can start again. Java's == compares
    # boxed integers by value only up to 127.
    @cases.family("relations", 4)
    def relations(random: Random, index: int) -> list[Call]:
        a, b, c = random.distinct(3, 128, max_user)
        changes = [
            [("follow", a, b), ("follow", b, c), ("follow", c, a)],
            [("follow", a, b), ("follow", b, a), ("unfollow", a, b)],
            [("follow", a, b), ("unfollow", a, b), ("unfollow", a, b), ("follow", a, b)],
            [("follow", a, b), ("follow", a, c), ("follow", a, b), ("unfollow", a, b)],
        ]
        calls = [NEW, *posts(random, [a, b, c, a])]
        for change in changes[index]:
            calls += [change, *feeds([a, b])]
        return calls

    @cases.family("around-ten", 3)
    def around_ten(random: Random, index: int) -> list[Call]:
        return [NEW, *posts(random, [1] * (9 + index)), *feeds([1, 1])]

    # One author pushes all of another's tweets out of the feed. They must return after an unfollow.
    @cases.family("buried", 3)
    def buried(random: Random, index: int) -> list[Call]:
        authors = [[1] * 3 + [2] * 10, [2] * 6 + [1] * 12, [3] * 12 + [2] * 25][index]
        calls = [NEW, *follows(1, [2, 3]), *posts(random, authors), *feeds([1])]
        return [*calls, ("unfollow", 1, 2), *feeds([1]), ("follow", 1, 2), *feeds([1, 2])]

    # With more authors than places, a solution may choose among them before it merges.
    @cases.family("many-authors", 3)
    def many_authors(random: Random, index: int) -> list[Call]:
        authors = random.shuffle(list(range(2, [12, 14, 32][index])))
        tweets = posts(random, authors + random.shuffle([1, *authors, *authors[:3] * 2]))
        calls = [NEW, *follows(1, sorted(authors))]
        return calls + [call for tweet in tweets for call in (tweet, *feeds([1]))]

    @cases.family("mixed", 5)
    def many_mixed(random: Random, index: int) -> list[Call]:
        return mixed(random, random.distinct(3 + 4 * index, 1, max_user), 40 << index)

    # One user follows everybody, and everybody follows that user.
    @cases.family("all-users", 1)
    def all_users(random: Random, index: int) -> list[Call]:
        others = list(range(2, max_user + 1))
        calls = [NEW, *follows(1, others), *(("follow", user, 1) for user in others)]
        calls += posts(random, random.shuffle([1, *others] * 2))
        for user in random.shuffle(others)[:20]:
            calls += [("unfollow", 1, user), *feeds([1, user])]
        return calls

    # User 1 can see nearly every tweet, which stops a sort of them all. User 2 can see only the
    # oldest one, which stops a scan of all the tweets. New ones keep coming between the feeds.
    def busy_and_quiet(random: Random, tweet_count: int, n: int) -> list[Call]:
        tweets = posts(random, [2, *random.ints(tweet_count - 1, 3, 6)])
        early = tweet_count // 2
        calls = [NEW, *follows(1, range(3, 7)), *tweets[:early]]
        for tweet in tweets[early:]:
            calls += [tweet, *feeds([1, 2, 1, 2])]
        return calls[: n + 1]

    @cases.family("longest", 1)
    def longest(random: Random, index: int) -> list[Call]:
        return busy_and_quiet(random, max_id + 1, max_calls)

    @cases.sweep
    def few_users(random: Random) -> list[Call]:
        users = random.pick([[1, 2], [1, 2, 3], [1, 11, 111], [max_user, 128]])
        return mixed(random, users, random.between(2, 8))

    # Both users have tweeted, so every change of who follows whom shows in a feed.
    @cases.sweep
    def changing_minds(random: Random) -> list[Call]:
        calls = [NEW, *posts(random, random.shuffle([1, 2]))]
        for _ in range(random.between(2, 5)):
            follower = random.pick([1, 1, 2])
            calls.append((random.pick(["follow", "unfollow"]), follower, 3 - follower))
            calls += feeds([follower] * random.between(0, 1))
        return calls + feeds([1, 2])

    # More tweets than fit, in runs by one author.
    @cases.sweep
    def full_feed(random: Random) -> list[Call]:
        authors: list[int] = []
        while len(authors) < 13:
            authors += [random.between(1, 3)] * random.pick([1, 1, 2, 4, 10])
        calls = posts(random, authors[: random.between(11, 13)])
        for follow in follows(1, [2, 3]):
            calls.insert(random.between(0, len(calls)), follow)
        return [NEW, *calls, *feeds([1]), ("unfollow", 1, random.between(2, 3)), *feeds([1])]

    @cases.promise
    def new_ids_and_other_users(calls: list[Call]) -> None:
        ids: set[int] = set()
        for name, user, other in (call for call in calls if len(call) == 3):
            if name == "postTweet":
                require(
                    other not in ids,
                    bilingual("two tweets have the ID {0}", "有两条推文的编号都是 {0}", other),
                )
                ids.add(other)
            else:
                require(
                    user != other,
                    bilingual(
                        "{0} is given the same user twice", "{0} 的两个参数是同一个用户", name
                    ),
                )

    @cases.growth("busy-and-quiet")
    def growing(random: Random, n: int) -> list[Call]:
        return busy_and_quiet(random, n // 3 + 1, n)
