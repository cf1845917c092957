# Mistake: the masked bit is compared with 1, though it keeps the value of its place.
class Solution:
    def daysAlone(self, duties: List[List[int]]) -> List[int]:
        anyone = several = 0
        for days in duties:
            mask = 0
            for day in days:
                mask |= 1 << day
            several |= anyone & mask
            anyone |= mask
        alone = anyone & ~several
        return [day for day in range(40) if (alone & (1 << day)) == 1]
