# Idea: a new highest bit repeats all the counts so far, each greater by one.
# Time O(n), space O(n).
class Solution:
    def countBits(self, n: int) -> List[int]:
        ones = [0]
        while len(ones) <= n:
            ones += [count + 1 for count in ones]
        return ones[: n + 1]
