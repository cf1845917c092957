# Idea: for each letter keep its latest places, as many as t needs. Once all are found, the best
# window that ends here starts at the earliest place that is still kept.
# Time O(m + n), space O(m).
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        latest = defaultdict(deque)
        kept = set()
        best, start = range(0), 0
        for end, letter in enumerate(s):
            latest[letter].append(end)
            kept.add(end)
            if len(latest[letter]) > wanted[letter]:
                kept.remove(latest[letter].popleft())
            if len(kept) == len(t):
                while start not in kept:
                    start += 1
                if not best or end + 1 - start < len(best):
                    best = range(start, end + 1)
        return s[best.start : best.stop]
