# Idea: hold each set of days in the bits of one integer, and combine whole sets at once.
# Time O(n) for n listed days, space O(1) besides the answer.
class Solution:
    def daysAlone(self, duties: List[List[int]]) -> List[int]:
        anyone = several = 0
        for days in duties:
            mask = 0
            for day in days:
                mask |= 1 << day  # Build a set: one bit for each item.
            several |= anyone & mask  # Combine sets. This part depends on the problem.
            anyone |= mask
        alone = anyone & ~several
        answer = []
        for day in range(40):
            if (alone & (1 << day)) != 0:  # Read a set: test each bit.
                answer.append(day)
        return answer
