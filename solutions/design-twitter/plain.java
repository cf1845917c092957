// Idea: each author's tweets are sorted by time, so a heap merges them from the newest, up to ten.
// Time O(f log f) for a feed with f authors and O(1) for the other calls, space O(calls).
class Twitter {
    private static final int FEED_SIZE = 10;

    private record Tweet(int time, int id) {}

    private record Candidate(int time, int author, int index) {}

    private int clock = 0;
    private final Map<Integer, List<Tweet>> tweetsOf = new HashMap<>();
    private final Map<Integer, Set<Integer>> followeesOf = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        clock++;
        tweetsOf.computeIfAbsent(userId, id -> new ArrayList<>()).add(new Tweet(clock, tweetId));
    }

    public List<Integer> getNewsFeed(int userId) {
        List<Integer> authors = new ArrayList<>(followees(userId));
        authors.add(userId);
        PriorityQueue<Candidate> heap = new PriorityQueue<>((a, b) -> b.time() - a.time());
        for (int author : authors) {
            if (tweetsOf.containsKey(author)) {
                heap.add(candidate(author, tweetsOf.get(author).size() - 1));
            }
        }
        List<Integer> feed = new ArrayList<>();
        while (!heap.isEmpty() && feed.size() < FEED_SIZE) {
            Candidate top = heap.poll();
            feed.add(tweetsOf.get(top.author()).get(top.index()).id());
            if (top.index() > 0) {
                heap.add(candidate(top.author(), top.index() - 1));
            }
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followees(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followees(followerId).remove(followeeId);
    }

    private Set<Integer> followees(int userId) {
        return followeesOf.computeIfAbsent(userId, id -> new HashSet<>());
    }

    private Candidate candidate(int author, int index) {
        return new Candidate(tweetsOf.get(author).get(index).time(), author, index);
    }
}
