// Idea: Dijkstra's algorithm. The smallest distance in the heap is final, so go on from its node.
// Time O(n + m log m) for n nodes and m edges, space O(n + m).
class Solution {
    private record Path(long length, int node) {}

    public long[] shortestPaths(int n, int[][] edges, int source) {
        List<List<int[]>> edgesFrom = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            edgesFrom.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            edgesFrom.get(edge[0]).add(edge);
        }
        long[] distance = new long[n];
        Arrays.fill(distance, -1);
        PriorityQueue<Path> heap = new PriorityQueue<>(Comparator.comparingLong(Path::length));
        distance[source] = 0;
        heap.add(new Path(0, source));
        while (!heap.isEmpty()) {
            Path path = heap.poll();
            long length = path.length();
            int node = path.node();
            if (length > distance[node]) {
                continue; // A shorter path was found after this pair was pushed.
            }
            for (int[] edge : edgesFrom.get(node)) {
                int neighbour = edge[1], weight = edge[2];
                if (distance[neighbour] == -1 || length + weight < distance[neighbour]) {
                    distance[neighbour] = length + weight;
                    heap.add(new Path(distance[neighbour], neighbour));
                }
            }
        }
        return distance;
    }
}
