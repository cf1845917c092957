# Idea: from each index, walk backwards until the same value comes.
# Time O(n^2), space O(1) besides the answer.
class Solution:
    def stepsBack(self, nums: List[int]) -> List[int]:
        answers = [0] * len(nums)
        for i in range(len(nums)):
            for back in range(1, i + 1):
                if nums[i - back] == nums[i]:
                    answers[i] = back
                    break
        return answers
