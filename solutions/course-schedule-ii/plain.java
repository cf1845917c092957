// Idea: keep taking a course with no unmet prerequisite. Only a cycle can leave courses over.
// Time O(n + p) for n courses and p pairs, space O(n + p).
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> neededBy = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            neededBy.add(new ArrayList<>());
        }
        int[] unmet = new int[numCourses];
        for (int[] rule : prerequisites) {
            neededBy.get(rule[1]).add(rule[0]);
            unmet[rule[0]]++;
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) {
                ready.add(course);
            }
        }
        int[] order = new int[numCourses];
        int taken = 0;
        while (!ready.isEmpty()) {
            int course = ready.remove();
            order[taken++] = course;
            for (int next : neededBy.get(course)) {
                if (--unmet[next] == 0) {
                    ready.add(next);
                }
            }
        }
        return taken == numCourses ? order : new int[0];
    }
}
