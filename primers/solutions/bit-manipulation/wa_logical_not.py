# Mistake: the logical not is used for ~, so the whole set becomes one truth value.
class Solution:
    def daysAlone(self, duties: List[List[int]]) -> List[int]:
        anyone = several = 0
        for days in duties:
            mask = 0
            for day in days:
                mask |= 1 << day
            several |= anyone & mask
            anyone |= mask
        alone = anyone & (not several)
        return [day for day in range(40) if (alone & (1 << day)) != 0]
