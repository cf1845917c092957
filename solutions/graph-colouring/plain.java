// Idea: give each node in turn a colour that no neighbour has, and go back when none is left.
// Time O(n * colours^n), space O(n + m) for m edges.
class Solution {
    private List<List<Integer>> neighbours;
    private int[] colouring;

    public List<Integer> colourGraph(int n, int[][] edges, int colours) {
        neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        colouring = new int[n];
        Arrays.fill(colouring, -1);
        return paint(0, colours) ? Arrays.stream(colouring).boxed().toList() : List.of();
    }

    private boolean fits(int node, int colour) {
        for (int other : neighbours.get(node)) {
            if (colouring[other] == colour) {
                return false;
            }
        }
        return true;
    }

    private boolean paint(int node, int colours) {
        if (node == colouring.length) {
            return true;
        }
        for (int colour = 0; colour < colours; colour++) {
            if (fits(node, colour)) {
                colouring[node] = colour;
                if (paint(node + 1, colours)) {
                    return true;
                }
                colouring[node] = -1;
            }
        }
        return false;
    }
}
