# Idea: for each day, count the people whose list has it.
# Time O(n) for each day, space O(1) besides the answer.
class Solution:
    def daysAlone(self, duties: List[List[int]]) -> List[int]:
        return [day for day in range(40) if sum(day in days for days in duties) == 1]
