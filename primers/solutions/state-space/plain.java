// Idea: a state is a place and a speed. Search the states breadth first, making them as needed.
// Time O(S) for S states, space O(S).
class Solution {
    private record State(int place, int speed) {} // What is a state?

    public int fewestTurns(int n, int[] holes) {
        Set<Integer> missing = new HashSet<>(Arrays.stream(holes).boxed().toList());
        State start = new State(0, 0);
        Map<State, Integer> turns = new HashMap<>(Map.of(start, 0));
        Queue<State> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            State state = waiting.remove();
            int place = state.place();
            int speed = state.speed();
            if (place == n - 1) { // Is it a goal?
                return turns.get(state);
            }
            for (int jump = speed - 1; jump <= speed + 1; jump++) { // What are the moves?
                int landing = place + jump;
                if (landing < 0 || landing >= n || missing.contains(landing)) { // Is it legal?
                    continue;
                }
                State next = new State(landing, jump);
                if (!turns.containsKey(next)) {
                    turns.put(next, turns.get(state) + 1);
                    waiting.add(next);
                }
            }
        }
        return -1;
    }
}
