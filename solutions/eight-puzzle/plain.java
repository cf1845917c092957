// Idea: search the boards breadth first, note the move that made each, and undo those moves.
// Time O(s) and space O(s), for the s <= 9! / 2 boards that are reached.
class Solution {
    private static final int[] DOWN = {-1, 1, 0, 0};
    private static final int[] RIGHT = {0, 0, -1, 1};

    public String solvePuzzle(int[][] board) {
        StringBuilder digits = new StringBuilder();
        for (int[] row : board) {
            for (int tile : row) {
                digits.append(tile);
            }
        }
        String start = digits.toString();
        String goal = "123456780";

        // Any move will do for the start: it only marks it as seen.
        Map<String, Integer> lastMove = new HashMap<>(Map.of(start, 0));
        Queue<String> waiting = new ArrayDeque<>(List.of(start));
        while (!lastMove.containsKey(goal)) {
            String state = waiting.poll();
            for (int move = 0; move < 4; move++) {
                String after = slide(state, DOWN[move], RIGHT[move]);
                if (lastMove.putIfAbsent(after, move) == null) {
                    waiting.add(after);
                }
            }
        }

        StringBuilder path = new StringBuilder();
        String state = goal;
        while (!state.equals(start)) {
            int move = lastMove.get(state);
            path.append("UDLR".charAt(move));
            state = slide(state, -DOWN[move], -RIGHT[move]);
        }
        return path.reverse().toString();
    }

    // A move off the board leaves the state as it is, and that state has been seen.
    private static String slide(String state, int rows, int columns) {
        int blank = state.indexOf('0');
        int row = blank / 3 + rows, col = blank % 3 + columns;
        if (row < 0 || row >= 3 || col < 0 || col >= 3) {
            return state;
        }
        char[] tiles = state.toCharArray();
        tiles[blank] = tiles[3 * row + col];
        tiles[3 * row + col] = '0';
        return new String(tiles);
    }
}
