// Idea: for each worker, search for an augmenting path: a chain of moves that ends at a free job.
// Time O(n (m + e)) for n workers with e skills in all, space O(m).
class Solution {
    private int[] owner;
    private boolean[] seen;

    public int mostJobs(int m, List<List<Integer>> skills) {
        owner = new int[m];
        Arrays.fill(owner, -1);
        int matched = 0;
        for (int worker = 0; worker < skills.size(); worker++) {
            seen = new boolean[m];
            if (augment(worker, skills)) {
                matched++;
            }
        }
        return matched;
    }

    private boolean augment(int worker, List<List<Integer>> skills) {
        for (int job : skills.get(worker)) { // Which pairs are allowed? Only this changes.
            if (seen[job]) {
                continue;
            }
            seen[job] = true;
            if (owner[job] == -1 || augment(owner[job], skills)) { // Free, or its owner moves.
                owner[job] = worker;
                return true;
            }
        }
        return false;
    }
}
