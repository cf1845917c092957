// Idea: keep the steps that still stand on a stack; a new step can only cancel the top one.
// Time O(n), space O(n).
class Solution {
    public String shortenRoute(String route) {
        Map<Character, Character> opposite = Map.of('N', 'S', 'S', 'N', 'E', 'W', 'W', 'E');
        // What is still waiting? The top is at the end.
        Deque<Character> pending = new ArrayDeque<>();
        for (char item : route.toCharArray()) {
            // Does this item settle the top one?
            if (!pending.isEmpty() && pending.getLast().equals(opposite.get(item))) {
                pending.removeLast();
            } else {
                pending.addLast(item);
            }
        }
        // What do the items that are left mean?
        return pending.stream().map(String::valueOf).collect(Collectors.joining());
    }
}
