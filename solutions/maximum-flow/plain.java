// Idea: Edmonds-Karp. Send flow along a shortest path of arcs with room, until there is none.
// Edge i gives the forward arc 2i and the backward arc 2i + 1, so arc ^ 1 is an arc's partner.
// Time O(n m^2) for n nodes and m edges, space O(n + m).
class Solution {
    private List<List<Integer>> arcsFrom;
    private int[] target, room;

    public int[] maximumFlow(int n, int[][] edges, int source, int sink) {
        arcsFrom = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            arcsFrom.add(new ArrayList<>());
        }
        target = new int[2 * edges.length];
        room = new int[2 * edges.length];
        for (int i = 0; i < edges.length; i++) {
            addArc(2 * i, edges[i][0], edges[i][1], edges[i][2]);
            addArc(2 * i + 1, edges[i][1], edges[i][0], 0);
        }
        while (true) {
            List<Integer> path = shortestPath(source, sink);
            if (path.isEmpty()) {
                break;
            }
            int amount = Integer.MAX_VALUE;
            for (int arc : path) {
                amount = Math.min(amount, room[arc]);
            }
            for (int arc : path) {
                room[arc] -= amount;
                room[arc ^ 1] += amount;
            }
        }
        // What can be taken back from an edge is what it carries.
        int[] flow = new int[edges.length];
        Arrays.setAll(flow, i -> room[2 * i + 1]);
        return flow;
    }

    private void addArc(int arc, int u, int v, int capacity) {
        arcsFrom.get(u).add(arc);
        target[arc] = v;
        room[arc] = capacity;
    }

    // The arcs of the path, from the sink backwards. It is empty if there is no path.
    private List<Integer> shortestPath(int source, int sink) {
        int[] enteredBy = new int[arcsFrom.size()];
        Arrays.fill(enteredBy, -1);
        Queue<Integer> waiting = new ArrayDeque<>();
        waiting.add(source);
        while (!waiting.isEmpty()) {
            int node = waiting.poll();
            for (int arc : arcsFrom.get(node)) {
                int neighbour = target[arc];
                if (room[arc] > 0 && neighbour != source && enteredBy[neighbour] == -1) {
                    enteredBy[neighbour] = arc;
                    waiting.add(neighbour);
                }
            }
        }
        List<Integer> path = new ArrayList<>();
        for (int node = sink; enteredBy[node] != -1; node = target[enteredBy[node] ^ 1]) {
            path.add(enteredBy[node]);
        }
        return path;
    }
}
