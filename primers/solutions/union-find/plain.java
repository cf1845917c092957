// Idea: keep each group as a tree, with what is known about the group stored at its root.
// Time nearly O(n + m) for m pairs, space O(n) besides the answer.
class Solution {
    public List<Integer> teamSizes(int n, int[][] pairs) {
        int[] parent = IntStream.range(0, n).toArray();
        int[] size = new int[n];
        Arrays.fill(size, 1);
        List<Integer> answers = new ArrayList<>();
        for (int[] ends : pairs) {
            int first = rootOf(parent, ends[0]);
            int second = rootOf(parent, ends[1]);
            if (first != second) {
                if (size[first] > size[second]) { // The smaller tree goes below.
                    int larger = first;
                    first = second;
                    second = larger;
                }
                parent[first] = second;
                size[second] += size[first]; // What must be known about a group?
            }
            answers.add(size[second]); // What is asked after each pair?
        }
        return answers;
    }

    private int rootOf(int[] parent, int node) {
        if (parent[node] != node) {
            parent[node] = rootOf(parent, parent[node]); // Compress the path.
        }
        return parent[node];
    }
}
