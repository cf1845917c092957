// Idea: Dijkstra's algorithm. The earliest arrival in the heap is final, so send on from there.
// Time O(n + m log m) for n nodes and m edges, space O(n + m).
class Solution {
    private record Edge(int next, int delay) {}

    private record Message(int time, int node) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<Edge>> edgesFrom = new ArrayList<>();
        for (int node = 0; node <= n; node++) {
            edgesFrom.add(new ArrayList<>());
        }
        for (int[] edge : times) {
            edgesFrom.get(edge[0]).add(new Edge(edge[1], edge[2]));
        }
        int[] arrival = new int[n + 1];
        Arrays.fill(arrival, Integer.MAX_VALUE);
        Queue<Message> heap = new PriorityQueue<>(Comparator.comparingInt(Message::time));
        arrival[k] = 0;
        heap.add(new Message(0, k));
        while (!heap.isEmpty()) {
            Message message = heap.remove();
            int time = message.time();
            int node = message.node();
            if (time > arrival[node]) {
                continue;
            }
            for (Edge edge : edgesFrom.get(node)) {
                int next = edge.next();
                if (time + edge.delay() < arrival[next]) {
                    arrival[next] = time + edge.delay();
                    heap.add(new Message(arrival[next], next));
                }
            }
        }
        int last = Arrays.stream(arrival, 1, n + 1).max().getAsInt();
        return last == Integer.MAX_VALUE ? -1 : last;
    }
}
