// Idea: hold each set of days in the bits of one integer, and combine whole sets at once.
// Time O(n) for n listed days, space O(1) besides the answer.
class Solution {
    public List<Integer> daysAlone(List<List<Integer>> duties) {
        long anyone = 0, several = 0;
        for (List<Integer> days : duties) {
            long mask = 0;
            for (int day : days) {
                mask |= 1L << day; // Build a set: one bit for each item.
            }
            several |= anyone & mask; // Combine sets. This part depends on the problem.
            anyone |= mask;
        }
        long alone = anyone & ~several;
        List<Integer> answer = new ArrayList<>();
        for (int day = 0; day < 40; day++) {
            if ((alone & (1L << day)) != 0) { // Read a set: test each bit.
                answer.add(day);
            }
        }
        return answer;
    }
}
