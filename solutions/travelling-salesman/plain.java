// Idea: the Held-Karp algorithm. The shortest way to finish a trip depends only on the set of
// visited cities and the current city. Find it for each such pair, for larger sets first.
// Time O(n^2 2^n), space O(n 2^n).
class Solution {
    public List<Integer> shortestTour(int[][] distance) {
        int n = distance.length;
        int everyone = (1 << n) - 1;
        int[][] rest = new int[everyone + 1][n];
        int[][] choice = new int[everyone + 1][n];
        for (int city = 0; city < n; city++) {
            rest[everyone][city] = distance[city][0];
        }
        // Every set holds city 0, so its number is odd.
        for (int visited = everyone - 2; visited > 0; visited -= 2) {
            Arrays.fill(rest[visited], Integer.MAX_VALUE);
            for (int city = 0; city < n; city++) {
                if ((visited & (1 << city)) == 0) {
                    continue;
                }
                for (int to = 0; to < n; to++) {
                    if ((visited & (1 << to)) != 0) {
                        continue;
                    }
                    int total = distance[city][to] + rest[visited | (1 << to)][to];
                    if (total < rest[visited][city]) {
                        rest[visited][city] = total;
                        choice[visited][city] = to;
                    }
                }
            }
        }
        List<Integer> tour = new ArrayList<>(List.of(0));
        int visited = 1;
        while (tour.size() < n) {
            int to = choice[visited][tour.get(tour.size() - 1)];
            tour.add(to);
            visited |= 1 << to;
        }
        return tour;
    }
}
