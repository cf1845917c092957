// Idea: Huffman's algorithm. Join the two lightest trees until one is left, and read each word on
// the way from the root to its leaf. Nodes 0 to n - 1 are the leaves, and the joins come after.
// Time O(n log n + L) for words of L bits in all, space O(n + L).
class Solution {
    // A tree's weight is at most the sum of all the counts, which is at most 10^9.
    private record Tree(int weight, int root) {}

    public List<String> huffmanCode(int[] counts) {
        int n = counts.length;
        int nodes = 2 * n - 1;
        PriorityQueue<Tree> heap = new PriorityQueue<>(
                Comparator.comparingInt(Tree::weight).thenComparingInt(Tree::root));
        for (int node = 0; node < n; node++) {
            heap.add(new Tree(counts[node], node));
        }
        int[][] children = new int[nodes][];
        for (int node = n; node < nodes; node++) {
            Tree left = heap.poll();
            Tree right = heap.poll();
            children[node] = new int[] {left.root(), right.root()};
            heap.add(new Tree(left.weight() + right.weight(), node));
        }
        // A parent has a higher number than its children, so its word is ready before theirs.
        String[] words = new String[nodes];
        words[nodes - 1] = "";
        for (int node = nodes - 1; node >= n; node--) {
            int left = children[node][0], right = children[node][1];
            words[left] = words[node] + '0';
            words[right] = words[node] + '1';
        }
        return Arrays.asList(words).subList(0, n);
    }
}
