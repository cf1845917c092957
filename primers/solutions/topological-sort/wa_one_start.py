# Mistake: only the first job with no rule to wait for is put in the queue.
class Solution:
    def finishingDays(self, days: List[int], rules: List[List[int]]) -> List[int]:
        n = len(days)
        followers = [[] for _ in range(n)]
        unmet = [0] * n
        for a, b in rules:
            followers[a].append(b)
            unmet[b] += 1
        ready = deque([unmet.index(0)] if 0 in unmet else [])
        finish = days.copy()
        taken = 0
        while ready:
            node = ready.popleft()
            taken += 1
            for next in followers[node]:
                finish[next] = max(finish[next], finish[node] + days[next])
                unmet[next] -= 1
                if unmet[next] == 0:
                    ready.append(next)
        return finish if taken == n else []
