# Idea: erase the pairs with nothing inside, again and again; a balanced string vanishes.
# Time O(n^2), space O(n).
class Solution:
    def isValid(self, s: str) -> bool:
        while s:
            shorter = re.sub(r"\(\)|\[\]|\{\}", "", s)
            if shorter == s:
                return False
            s = shorter
        return True
