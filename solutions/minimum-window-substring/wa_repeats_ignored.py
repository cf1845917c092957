# Mistake: t is treated as a set, so one copy of a letter stands for all its repeats.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, last, best = set(t), {}, ""
        for end, letter in enumerate(s):
            if letter in wanted:
                last[letter] = end
                if len(last) == len(wanted):
                    start = min(last.values())
                    if not best or end + 1 - start < len(best):
                        best = s[start : end + 1]
        return best
