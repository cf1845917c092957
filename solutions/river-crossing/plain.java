// Idea: search the states depth first, and mark only those on the current plan, so that another
// plan can pass through them again.
// Time exponential in the number of states, space linear in it besides the answer.
class Solution {
    private final List<List<List<Integer>>> plans = new ArrayList<>();
    private final List<List<Integer>> plan = new ArrayList<>();
    private boolean[][][] onPlan;
    private int monks, monsters, capacity;

    public List<List<List<Integer>>> riverCrossings(int monks, int monsters, int capacity) {
        this.monks = monks;
        this.monsters = monsters;
        this.capacity = capacity;
        onPlan = new boolean[monks + 1][monsters + 1][2];
        search(monks, monsters);
        return plans;
    }

    private void search(int monksLeft, int monstersLeft) {
        int side = plan.size() % 2;
        if (!isSafe(monksLeft, monstersLeft)
                || !isSafe(monks - monksLeft, monsters - monstersLeft)
                || onPlan[monksLeft][monstersLeft][side]) {
            return;
        }
        if (monksLeft + monstersLeft == 0) {
            plans.add(new ArrayList<>(plan));
            return;
        }
        onPlan[monksLeft][monstersLeft][side] = true;
        int sign = side == 0 ? -1 : 1;
        for (int aboard = 1; aboard <= capacity; aboard++) {
            for (int monksAboard = 0; monksAboard <= aboard; monksAboard++) {
                int monstersAboard = aboard - monksAboard;
                plan.add(List.of(monksAboard, monstersAboard));
                search(monksLeft + sign * monksAboard, monstersLeft + sign * monstersAboard);
                plan.remove(plan.size() - 1);
            }
        }
        onPlan[monksLeft][monstersLeft][side] = false;
    }

    private static boolean isSafe(int monks, int monsters) {
        return monsters >= 0 && (monks == 0 || monks >= monsters);
    }
}
