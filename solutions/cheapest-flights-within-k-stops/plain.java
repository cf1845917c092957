// Idea: k + 1 rounds of Bellman-Ford. Each adds one flight to the prices of the round before.
// Time O((k + 1)(n + m)) for n cities and m flights, space O(n).
class Solution {
    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] cheapest = new int[n];
        Arrays.fill(cheapest, Integer.MAX_VALUE);
        cheapest[src] = 0;
        for (int round = 0; round < k + 1; round++) {
            int[] before = cheapest.clone();
            for (int[] flight : flights) {
                int start = flight[0];
                int end = flight[1];
                int price = flight[2];
                if (before[start] != Integer.MAX_VALUE) {
                    cheapest[end] = Math.min(cheapest[end], before[start] + price);
                }
            }
        }
        return cheapest[dst] == Integer.MAX_VALUE ? -1 : cheapest[dst];
    }
}
