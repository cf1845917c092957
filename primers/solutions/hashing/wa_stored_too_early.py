# Mistake: the index is stored before the look-up, so each item finds itself.
class Solution:
    def stepsBack(self, nums: List[int]) -> List[int]:
        seen, answers = {}, []
        for i, key in enumerate(nums):
            seen[key] = i
            answers.append(i - seen[key] if key in seen else 0)
        return answers
