# Mistake: the stored index is used as a condition, so index 0 counts as "not found".
class Solution:
    def stepsBack(self, nums: List[int]) -> List[int]:
        seen, answers = {}, []
        for i, key in enumerate(nums):
            answers.append(i - seen[key] if seen.get(key) else 0)
            seen[key] = i
        return answers
