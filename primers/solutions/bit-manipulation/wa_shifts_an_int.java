// Mistake: 1 << day is computed in 32 bits, even though the result goes into a long.
class Solution {
    public List<Integer> daysAlone(List<List<Integer>> duties) {
        long anyone = 0, several = 0;
        for (List<Integer> days : duties) {
            long mask = 0;
            for (int day : days) {
                mask |= 1 << day;
            }
            several |= anyone & mask;
            anyone |= mask;
        }
        long alone = anyone & ~several;
        List<Integer> answer = new ArrayList<>();
        for (int day = 0; day < 40; day++) {
            if (((alone >> day) & 1) != 0) {
                answer.add(day);
            }
        }
        return answer;
    }
}
