// Idea: search the states breadth first, note where each was reached from, and walk back.
// Time O(monks * monsters * capacity^2), space O(monks * monsters).
class Solution {
    // Who is on the left bank.
    private record State(int monks, int monsters, boolean boatLeft) {}

    public List<List<Integer>> shortestCrossing(int monks, int monsters, int capacity) {
        State start = new State(monks, monsters, true);
        State goal = new State(0, 0, false);
        Map<State, State> cameFrom = new HashMap<>();
        cameFrom.put(start, start);
        Queue<State> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            State state = waiting.remove();
            int sign = state.boatLeft() ? -1 : 1;
            for (int aboard = 1; aboard <= capacity; aboard++) {
                for (int boatMonks = 0; boatMonks <= aboard; boatMonks++) {
                    State next = new State(state.monks() + sign * boatMonks,
                            state.monsters() + sign * (aboard - boatMonks), !state.boatLeft());
                    if (safe(next.monks(), next.monsters())
                            && safe(monks - next.monks(), monsters - next.monsters())
                            && !cameFrom.containsKey(next)) {
                        cameFrom.put(next, state);
                        waiting.add(next);
                    }
                }
            }
        }
        if (!cameFrom.containsKey(goal)) {
            return List.of();
        }

        List<List<Integer>> plan = new ArrayList<>();
        for (State state = goal; !state.equals(start); state = cameFrom.get(state)) {
            State before = cameFrom.get(state);
            plan.add(List.of(Math.abs(state.monks() - before.monks()),
                    Math.abs(state.monsters() - before.monsters())));
        }
        Collections.reverse(plan);
        return plan;
    }

    // A negative count means that the boat took more than the bank had.
    private boolean safe(int monks, int monsters) {
        return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
    }
}
