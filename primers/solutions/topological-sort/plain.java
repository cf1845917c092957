// Idea: handle a job only when all that it waits for are handled, so that its start is known.
// Time O(n + m) for n jobs and m rules, space O(n + m).
class Solution {
    public List<Integer> finishingDays(int[] days, int[][] rules) {
        int n = days.length;
        List<List<Integer>> followers = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            followers.add(new ArrayList<>());
        }
        int[] unmet = new int[n];
        for (int[] rule : rules) { // What must come before what?
            followers.get(rule[0]).add(rule[1]);
            unmet[rule[1]]++;
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int node = 0; node < n; node++) {
            if (unmet[node] == 0) {
                ready.add(node);
            }
        }
        int[] finish = days.clone();
        int taken = 0;
        while (!ready.isEmpty()) {
            int node = ready.remove();
            taken++;
            for (int next : followers.get(node)) {
                // What does a node pass on to its followers?
                finish[next] = Math.max(finish[next], finish[node] + days[next]);
                if (--unmet[next] == 0) {
                    ready.add(next);
                }
            }
        }
        // What if there is a cycle?
        return taken == n ? Arrays.stream(finish).boxed().toList() : List.of();
    }
}
