// Idea: Dijkstra's algorithm. The cheapest node in the heap is final, so go on from there.
// Time O((n + m) log(n + m)) for m buses, space O(n + m).
class Solution {
    private record Edge(int next, int weight) {}

    private record Offer(int cost, int node) {}

    public int cheapestTrip(int n, int fare, int[][] buses) {
        List<List<Edge>> edgesFrom = new ArrayList<>(); // What are the edges and their weights?
        for (int stop = 0; stop < n; stop++) {
            edgesFrom.add(new ArrayList<>());
        }
        for (int stop = 1; stop < n; stop++) {
            edgesFrom.get(stop - 1).add(new Edge(stop, fare));
            edgesFrom.get(stop).add(new Edge(stop - 1, fare));
        }
        for (int[] bus : buses) {
            edgesFrom.get(bus[0]).add(new Edge(bus[1], bus[2]));
        }

        int[] best = new int[n];
        Arrays.fill(best, Integer.MAX_VALUE);
        Queue<Offer> heap = new PriorityQueue<>(Comparator.comparingInt(Offer::cost));
        best[0] = 0; // Where does the search start?
        heap.add(new Offer(0, 0));
        while (!heap.isEmpty()) {
            Offer offer = heap.remove();
            int cost = offer.cost();
            int node = offer.node();
            if (cost > best[node]) { // This pair is out of date.
                continue;
            }
            for (Edge edge : edgesFrom.get(node)) {
                int next = edge.next();
                if (cost + edge.weight() < best[next]) {
                    best[next] = cost + edge.weight();
                    heap.add(new Offer(best[next], next));
                }
            }
        }
        return best[n - 1]; // Which distances are wanted?
    }
}
