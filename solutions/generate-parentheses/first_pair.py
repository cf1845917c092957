# Idea: a balanced string is (A)B in exactly one way, where A and B are shorter balanced strings.
# Time and space O(4^n / sqrt(n)).
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        balanced = [[""]] + [[] for _ in range(n)]
        for pairs in range(1, n + 1):
            for inside in range(pairs):
                for a, b in product(balanced[inside], balanced[pairs - 1 - inside]):
                    balanced[pairs].append(f"({a}){b}")
        return balanced[n]
