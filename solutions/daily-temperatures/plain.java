// Idea: the days that wait for a warmer one form a stack, with the coldest on top.
// Time O(n), space O(n).
class Solution {
    public int[] dailyTemperatures(int[] temperatures) {
        int[] wait = new int[temperatures.length];
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int today = 0; today < temperatures.length; today++) {
            while (!waiting.isEmpty() && temperatures[waiting.peek()] < temperatures[today]) {
                int day = waiting.pop();
                wait[day] = today - day;
            }
            waiting.push(today);
        }
        return wait;
    }
}
