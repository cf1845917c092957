// Idea: search the states depth first, marking only those on the current path.
// Time O(capacity^2) for each path walked, space O(monks * monsters) besides the answer.
class Solution {
    private record State(int leftMonks, int leftMonsters, boolean boatLeft) {}

    private final List<List<List<Integer>>> plans = new ArrayList<>();
    private final List<List<Integer>> plan = new ArrayList<>();
    private final List<List<Integer>> loads = new ArrayList<>();
    private final Set<State> onPath = new HashSet<>();
    private int monks, monsters;

    public List<List<List<Integer>>> riverCrossings(int monks, int monsters, int capacity) {
        this.monks = monks;
        this.monsters = monsters;
        for (int a = 0; a <= capacity; a++) {
            for (int b = a == 0 ? 1 : 0; a + b <= capacity; b++) {
                loads.add(List.of(a, b));
            }
        }
        visit(monks, monsters, true);
        return plans;
    }

    private void visit(int leftMonks, int leftMonsters, boolean boatLeft) {
        if (!safe(leftMonks, leftMonsters) || !safe(monks - leftMonks, monsters - leftMonsters)) {
            return;
        }
        if (leftMonks == 0 && leftMonsters == 0) {
            plans.add(new ArrayList<>(plan));
            return;
        }
        State state = new State(leftMonks, leftMonsters, boatLeft);
        if (!onPath.add(state)) {
            return;
        }
        int sign = boatLeft ? -1 : 1;
        for (List<Integer> load : loads) {
            plan.add(load);
            visit(leftMonks + sign * load.get(0), leftMonsters + sign * load.get(1), !boatLeft);
            plan.remove(plan.size() - 1);
        }
        onPath.remove(state);
    }

    // A negative count means that the boat took more than the bank had.
    private static boolean safe(int monks, int monsters) {
        return monsters >= 0 && (monks == 0 || monks >= monsters);
    }
}
