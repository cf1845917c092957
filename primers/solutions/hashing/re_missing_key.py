# Mistake: a key is read without testing that it is there.
class Solution:
    def stepsBack(self, nums: List[int]) -> List[int]:
        seen, answers = {}, []
        for i, key in enumerate(nums):
            answers.append(i - seen[key])
            seen[key] = i
        return answers
