// Idea: at [, put the text so far and the count on a stack, and take them up again at the ].
// Time O(n + g m) for g groups and a result of m letters, space O(n + m).
class Solution {
    private record Level(StringBuilder before, int times) {}

    public String decodeString(String s) {
        Deque<Level> outer = new ArrayDeque<>();
        StringBuilder text = new StringBuilder();
        int count = 0;
        for (char character : s.toCharArray()) {
            if (Character.isDigit(character)) {
                count = 10 * count + (character - '0');
            } else if (character == '[') {
                outer.push(new Level(text, count));
                text = new StringBuilder();
                count = 0;
            } else if (character == ']') {
                Level level = outer.pop();
                text = level.before().append(text.toString().repeat(level.times()));
            } else {
                text.append(character);
            }
        }
        return text.toString();
    }
}
