# Idea: compare every prefix with every word.
# Time O(n * q * L) for n words and q prefixes of L letters, space O(1) besides the answer.
class Solution:
    def countByPrefix(self, words: List[str], prefixes: List[str]) -> List[int]:
        return [sum(word.startswith(prefix) for word in words) for prefix in prefixes]
