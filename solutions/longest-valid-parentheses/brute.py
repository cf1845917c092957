# Idea: turn each pair with only dots inside into dots, and then find the longest run of dots.
# Time O(n^2), space O(n).
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        pair = re.compile(r"\(\.*\)")
        while pair.search(s):
            s = pair.sub(lambda found: "." * len(found[0]), s)
        return max(map(len, re.split(r"[()]", s)))
