# Idea: map each value to its latest index, so that one look-up replaces a search backwards.
# Time O(n) on average, space O(n).
class Solution:
    def stepsBack(self, nums: List[int]) -> List[int]:
        seen = {}
        answers = []
        for i in range(len(nums)):
            key = nums[i]  # What makes two items the same?
            if key in seen:  # Look up the past first.
                answers.append(i - seen[key])
            else:
                answers.append(0)
            seen[key] = i  # What will a later item need to know?
        return answers
