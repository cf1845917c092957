// Idea: search the states breadth first, note where each was reached from, and walk back.
// Time O(a + b), space O(a + b): after each step, some jug is empty or full.
class Solution {
    private record State(int x, int y) {}

    private static final State START = new State(0, 0);

    public List<List<Integer>> measureWater(int a, int b, int target) {
        Map<State, State> cameFrom = new HashMap<>(Map.of(START, START));
        Queue<State> waiting = new ArrayDeque<>(List.of(START));
        while (!waiting.isEmpty()) {
            State state = waiting.poll();
            int x = state.x, y = state.y;
            if (x == target || y == target) {
                return planTo(state, cameFrom);
            }
            int toSecond = Math.min(x, b - y), toFirst = Math.min(y, a - x);
            State[] steps = {
                new State(a, y), new State(x, b), new State(0, y), new State(x, 0),
                new State(x - toSecond, y + toSecond), new State(x + toFirst, y - toFirst)
            };
            for (State after : steps) {
                if (cameFrom.putIfAbsent(after, state) == null) {
                    waiting.add(after);
                }
            }
        }
        return List.of();
    }

    private static List<List<Integer>> planTo(State state, Map<State, State> cameFrom) {
        List<List<Integer>> plan = new ArrayList<>();
        plan.add(List.of(state.x, state.y));
        while (!state.equals(START)) {
            state = cameFrom.get(state);
            plan.add(List.of(state.x, state.y));
        }
        Collections.reverse(plan);
        return plan;
    }
}
