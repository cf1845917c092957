# Idea: find the longest balanced substring that ends at each place from those that end earlier.
# Time O(n), space O(n).
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        longest = [0] * (len(s) + 1)
        for end, bracket in enumerate(s):
            partner = end - longest[end] - 1
            if bracket == ")" and partner >= 0 and s[partner] == "(":
                longest[end + 1] = longest[partner] + longest[end] + 2
        return max(longest)
