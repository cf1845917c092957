# Mistake: an empty queue is taken to mean that every job was handled.
class Solution:
    def finishingDays(self, days: List[int], rules: List[List[int]]) -> List[int]:
        n = len(days)
        followers = [[] for _ in range(n)]
        unmet = [0] * n
        for a, b in rules:
            followers[a].append(b)
            unmet[b] += 1
        ready = deque(node for node in range(n) if unmet[node] == 0)
        finish = days.copy()
        while ready:
            node = ready.popleft()
            for next in followers[node]:
                finish[next] = max(finish[next], finish[node] + days[next])
                unmet[next] -= 1
                if unmet[next] == 0:
                    ready.append(next)
        return finish
