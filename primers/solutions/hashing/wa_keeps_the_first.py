# Mistake: only a new key is stored, so the map keeps the first index and not the latest.
class Solution:
    def stepsBack(self, nums: List[int]) -> List[int]:
        seen, answers = {}, []
        for i, key in enumerate(nums):
            if key in seen:
                answers.append(i - seen[key])
            else:
                answers.append(0)
                seen[key] = i
        return answers
