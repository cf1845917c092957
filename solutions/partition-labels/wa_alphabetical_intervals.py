# Mistake: the letters' intervals are merged in the order of the alphabet, not of their starts.
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        parts = []
        for letter in sorted(set(s)):
            first, last = s.index(letter), s.rindex(letter)
            if parts and first < parts[-1][1]:
                parts[-1] = [min(parts[-1][0], first), max(parts[-1][1], last)]
            else:
                parts.append([first, last])
        return [last - first + 1 for first, last in parts]
