// Idea: keep the times at which the tills become free in a min-heap, and always use the earliest.
// Time O((n + k) log k) for n customers and k tills, space O(k).
class Solution {
    public int closingTime(int[] durations, int tills) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int till = 0; till < tills; till++) {
            heap.add(0); // What are the first candidates?
        }
        int closing = 0;
        for (int duration : durations) {
            int start = heap.poll(); // Take the best candidate.
            int finish = start + duration; // Use it.
            closing = Math.max(closing, finish);
            heap.add(finish); // Which new candidates does that give?
        }
        return closing;
    }
}
