# Mistake: the partner's index may be -1, which Python takes for the last character.
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        longest = [0] * (len(s) + 1)
        for end, bracket in enumerate(s):
            partner = end - longest[end] - 1
            if bracket == ")" and s[partner] == "(":
                longest[end + 1] = longest[partner] + longest[end] + 2
        return max(longest)
