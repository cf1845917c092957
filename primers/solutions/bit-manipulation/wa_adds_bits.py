# Mistake: a bit is set with +, which carries into the next place if it was set already.
class Solution:
    def daysAlone(self, duties: List[List[int]]) -> List[int]:
        anyone = several = 0
        for days in duties:
            mask = 0
            for day in days:
                mask += 1 << day
            several |= anyone & mask
            anyone |= mask
        alone = anyone & ~several
        return [day for day in range(40) if (alone & (1 << day)) != 0]
