# Idea: write every string of 2n parentheses, and keep the balanced ones.
# Time O(n * 4^n), space O(n) besides the answer.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        balanced = []
        for text in product("()", repeat=2 * n):
            depth = 0
            for character in text:
                depth += 1 if character == "(" else -1
                if depth < 0:
                    break
            if depth == 0:
                balanced.append("".join(text))
        return balanced
