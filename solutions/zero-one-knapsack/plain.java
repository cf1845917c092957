// Idea: best[i][room] is the most that the first i items are worth within that room. Each item is
// left or taken. Walking back, an item was taken if its cell differs from the one above.
// Time O(n capacity), space O(n capacity).
class Solution {
    public List<Integer> packKnapsack(int[] weights, int[] values, int capacity) {
        int n = weights.length;
        int[][] best = new int[n + 1][capacity + 1];
        for (int i = 0; i < n; i++) {
            for (int room = 0; room <= capacity; room++) {
                best[i + 1][room] = best[i][room];
                if (weights[i] <= room) {
                    int taken = best[i][room - weights[i]] + values[i];
                    best[i + 1][room] = Math.max(best[i][room], taken);
                }
            }
        }
        List<Integer> load = new ArrayList<>();
        int room = capacity;
        for (int i = n - 1; i >= 0; i--) {
            if (best[i + 1][room] != best[i][room]) {
                load.add(i);
                room -= weights[i];
            }
        }
        return load;
    }
}
