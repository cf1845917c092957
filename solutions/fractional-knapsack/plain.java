// Idea: greedy. Take the items in falling order of value per unit of weight, and cut the last one.
// Time O(n log n), space O(n).
class Solution {
    public double fractionalKnapsack(int[] weights, int[] values, int capacity) {
        Integer[] order = new Integer[weights.length];
        Arrays.setAll(order, i -> i);
        // This compares value / weight without dividing. A product is at most 10^8.
        Arrays.sort(
                order, (a, b) -> Integer.compare(values[b] * weights[a], values[a] * weights[b]));
        double total = 0;
        int room = capacity;
        for (int item : order) {
            int taken = Math.min(room, weights[item]);
            total += (double) values[item] * taken / weights[item];
            room -= taken;
        }
        return total;
    }
}
