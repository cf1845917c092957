// Idea: take the nodes from a queue, nearest first, so that the first route to each is shortest.
// Time O(n + m) for m flights, space O(n + m).
class Solution {
    public List<Integer> fewestFlights(int n, int[][] flights) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] flight : flights) {
            neighbours.get(flight[0]).add(flight[1]);
        }
        int[] distance = new int[n];
        Arrays.fill(distance, -1);
        distance[0] = 0; // Where does the search start?
        Queue<Integer> waiting = new ArrayDeque<>(List.of(0));
        while (!waiting.isEmpty()) {
            int node = waiting.remove(); // With one goal, test for it here.
            for (int next : neighbours.get(node)) { // What is one step away?
                if (distance[next] == -1) {
                    distance[next] = distance[node] + 1; // Mark it as it enters the queue.
                    waiting.add(next);
                }
            }
        }
        return Arrays.stream(distance).boxed().toList();
    }
}
